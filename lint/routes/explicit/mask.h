/* A fixed set of small numbers, as the words of its bit set that are not zero. Meeting it with a whole bit set costs no
 * more than a list would if the set is sparse, and no more than a bit set would if it is dense. */
#ifndef LINT_ROUTES_EXPLICIT_MASK_H
#define LINT_ROUTES_EXPLICIT_MASK_H

#include "support/bits.h"
#include "support/vec.h"

typedef struct MaskWord {
    uint64_t bits;
    uint32_t index;
} MaskWord;

typedef VEC(MaskWord) Mask;

/* It stays smallest if its members are added in order. */
static inline void mask_add(Arena *arena, Mask *mask, uint32_t number) {
    if (!mask->count || VEC_LAST(*mask).index != number / WORD_BITS)
        VEC_PUSH(arena, mask, (MaskWord){0, number / WORD_BITS});
    VEC_LAST(*mask).bits |= (uint64_t)1 << number % WORD_BITS;
}

static inline bool mask_has(const Mask *mask, uint32_t number) {
    for (uint32_t i = 0; i < mask->count; i++)
        if (mask->items[i].index == number / WORD_BITS && mask->items[i].bits >> number % WORD_BITS & 1)
            return true;
    return false;
}

/* It looks at the latest words first. */
static inline bool mask_meets(const Mask *mask, const uint64_t *set) {
    for (uint32_t i = mask->count; i--;)
        if (mask->items[i].bits & set[mask->items[i].index])
            return true;
    return false;
}

static inline bool mask_is_within(const Mask *mask, const uint64_t *set) {
    for (uint32_t i = 0; i < mask->count; i++)
        if (mask->items[i].bits & ~set[mask->items[i].index])
            return false;
    return true;
}

static inline void mask_add_to(const Mask *mask, uint64_t *set) {
    for (uint32_t i = 0; i < mask->count; i++)
        set[mask->items[i].index] |= mask->items[i].bits;
}

static inline void mask_remove_from(const Mask *mask, uint64_t *set) {
    for (uint32_t i = 0; i < mask->count; i++)
        set[mask->items[i].index] &= ~mask->items[i].bits;
}

/* Both run over numbers. `bits` is an expression of `word`, a MaskWord in the first and an index in the second, which
 * is worked out when that word is come to. `break` does not leave these loops. */
#define FOR_MASKED(number, mask, word, bits)                                                                           \
    FOR_EACH (const MaskWord, word, mask)                                                                              \
        FOR_BITS_OF_WORD (number, (word)->index, bits)

#define FOR_BITS(number, word_count, word, bits)                                                                       \
    for (uint32_t word = 0; (word) < (word_count); (word)++)                                                           \
        FOR_BITS_OF_WORD (number, word, bits)

#define FOR_BITS_OF_WORD(number, index, bits)                                                                          \
    for (uint64_t number##_rest = (bits), number;                                                                      \
         number##_rest && ((number) = (index)*WORD_BITS + bits_lowest(number##_rest), true);                           \
         number##_rest &= number##_rest - 1)

#endif
