/* Seeded pseudo-random numbers, by SplitMix64: for a script's `random()`, and for searches to break ties with. Saves
 * and artefacts depend on the sequences, so they never change. */
#ifndef SUPPORT_DRAW_H
#define SUPPORT_DRAW_H

#include "support/base.h"

/* SplitMix64 without its last step. That step improves the low half of the result, so use only the high half. */
static inline uint64_t draw_high_bits(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    return (bits ^ bits >> 27) * 0x94D049BB133111EBU;
}

static inline uint64_t draw_bits(uint64_t *state) {
    uint64_t bits = draw_high_bits(state);
    return bits ^ bits >> 31;
}

/* A number below `bound`, scaled from the high half. */
static inline uint32_t draw_below(uint64_t *state, uint32_t bound) {
    return (uint32_t)((draw_high_bits(state) >> 32) * bound >> 32);
}

#endif
