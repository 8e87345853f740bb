/* The random numbers of a world: PCG32, in streams that one seed starts independently of each other. The same seed
 * gives the same numbers on every machine and in every release. */
#ifndef RUNTIME_WORLD_RANDOM_H
#define RUNTIME_WORLD_RANDOM_H

#include "support/base.h"

typedef struct Random {
    uint64_t state;
} Random;

/* `stream` is "play" for the simulation, and "sites" or "names" for the terrain. */
Random random_start(uint32_t seed, const char *stream);

uint32_t random_next(Random *random);

/* From 0 up to, but not including, 1. */
double random_unit(Random *random);

/* From `from`, in whole steps, up to but not including `to`. It draws once, even if there is no choice. */
double random_int(Random *random, double from, double to);

#endif
