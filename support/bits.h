/* Sets of small numbers, as arrays of words. NO_INDEX is in no set, and adding it does nothing. */
#ifndef SUPPORT_BITS_H
#define SUPPORT_BITS_H

#include "support/base.h"

enum { WORD_BITS = 64 };

static inline bool bits_have(const uint64_t *set, uint32_t number) {
    return number != NO_INDEX && set[number / WORD_BITS] >> number % WORD_BITS & 1;
}

static inline void bits_add(uint64_t *set, uint32_t number) {
    if (number != NO_INDEX)
        set[number / WORD_BITS] |= (uint64_t)1 << number % WORD_BITS;
}

static inline void bits_remove(uint64_t *set, uint32_t number) {
    set[number / WORD_BITS] &= ~((uint64_t)1 << number % WORD_BITS);
}

/* The lowest member of one word, which must have one. */
static inline uint32_t bits_lowest(uint64_t word) {
    return (uint32_t)__builtin_ctzll(word);
}

/* How many words a set of the numbers below `limit` takes. */
static inline uint32_t bits_words(uint32_t limit) {
    return limit / WORD_BITS + (limit % WORD_BITS != 0);
}

/* The lowest member that is at least `from`. If none is below `limit`, the result is not either. */
static inline uint32_t bits_next(const uint64_t *set, uint32_t from, uint32_t limit) {
    for (; from < limit; from += WORD_BITS - from % WORD_BITS) {
        uint64_t rest = set[from / WORD_BITS] >> from % WORD_BITS;
        if (rest)
            return from + bits_lowest(rest);
    }
    return from;
}

static inline uint32_t bits_count(uint64_t word) {
    return (uint32_t)__builtin_popcountll(word);
}

static inline void bits_flip(uint64_t *set, uint32_t number) {
    if (number != NO_INDEX)
        set[number / WORD_BITS] ^= (uint64_t)1 << number % WORD_BITS;
}

#endif
