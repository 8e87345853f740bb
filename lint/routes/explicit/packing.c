#include "lint/routes/explicit/packing.h"

#include "support/bits.h"

#include <string.h>

enum { WORDS_FOR_A_HEADER = WORD_BITS / 2, ALL_ONES = 1, SPELT_OUT = 2 };

uint32_t bits_pack(const uint64_t *words, uint32_t count, uint64_t *out) {
    uint32_t length = 0;
    for (uint32_t first = 0; first < count; first += WORDS_FOR_A_HEADER) {
        uint64_t *header_word = &out[length++], header = 0;
        for (uint32_t i = first; i < MIN(count, first + WORDS_FOR_A_HEADER); i++) {
            if (!words[i])
                continue;
            header |= (uint64_t)(words[i] == UINT64_MAX ? ALL_ONES : SPELT_OUT) << 2 * (i - first);
            if (words[i] != UINT64_MAX)
                out[length++] = words[i];
        }
        *header_word = header;
    }
    return length;
}

static uint64_t next_word(const char **bytes) {
    uint64_t word;
    memcpy(&word, *bytes, sizeof word);
    *bytes += sizeof word;
    return word;
}

void bits_unpack(const void *packed, uint64_t *words, uint32_t count) {
    const char *bytes = packed;
    uint64_t header = 0;
    for (uint32_t i = 0; i < count; i++, header >>= 2) {
        if (i % WORDS_FOR_A_HEADER == 0)
            header = next_word(&bytes);
        words[i] = header & SPELT_OUT ? next_word(&bytes) : header & ALL_ONES ? UINT64_MAX : 0;
    }
}
