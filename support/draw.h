/* The pseudo-random numbers with which searches break ties. They are seeded, so one source always gets one result. */
#ifndef SUPPORT_DRAW_H
#define SUPPORT_DRAW_H

#include "support/base.h"

/* SplitMix64, scaled to a number below `bound`. */
static inline uint32_t draw_below(uint64_t *state, uint32_t bound) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((bits >> 32) * bound >> 32);
}

#endif
