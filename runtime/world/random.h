/* The random numbers of a world: PCG32, in streams that one seed starts independently of each other. The same seed
 * gives the same numbers on every machine and in every release. */
#ifndef RUNTIME_WORLD_RANDOM_H
#define RUNTIME_WORLD_RANDOM_H

#include "support/vec.h"

typedef struct Random {
    uint64_t state;
} Random;

typedef struct Choice {
    double weight; /* not negative */
    uint32_t item;
} Choice;

typedef VEC(Choice) Choices;

/* `stream` is any name, such as "play" for the simulation or "sites" for the terrain. */
Random random_start(uint32_t seed, const char *stream);

uint32_t random_next(Random *random);

/* From 0 up to, but not including, 1. */
double random_unit(Random *random);

/* From `from`, in whole steps, up to but not including `to`. It draws once, even if there is no choice. */
double random_int(Random *random, double from, double to);

/* The item of a weighted choice. If all the weights are 0 it is the first, with no draw. There must be a choice. */
uint32_t random_choose(Random *random, const Choices *choices);

#endif
