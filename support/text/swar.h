/* Testing eight bytes of text at once, as one 64-bit word: "SIMD within a register". Each test gives a word that is not
 * zero if any of the bytes passes, so the order of the bytes does not matter. */
#ifndef SUPPORT_TEXT_SWAR_H
#define SUPPORT_TEXT_SWAR_H

#include "support/str.h"

enum { WORD_SIZE = sizeof(uint64_t) };

#define EVERY_BYTE(byte) (0x0101010101010101U * (uint8_t)(byte))

static inline uint64_t word_at(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* `limit` is at most 0x80. Subtracting it sets the top bit of a smaller byte, which did not have it before. */
static inline uint64_t any_byte_below(uint64_t word, uint8_t limit) {
    return (word - EVERY_BYTE(limit)) & ~word & EVERY_BYTE(0x80);
}

static inline uint64_t any_byte_is(uint64_t word, char byte) {
    return any_byte_below(word ^ EVERY_BYTE(byte), 1);
}

#endif
