#include "runtime/world/random.h"

#include <math.h>

/* A linear congruential step, and then PCG's XSH RR permutation of the old state. */
uint32_t random_next(Random *random) {
    uint64_t old = random->state;
    random->state = old * 6364136223846793005U + 1442695040888963407U;
    uint32_t bits = (uint32_t)(((old >> 18) ^ old) >> 27), turn = (uint32_t)(old >> 59);
    return bits >> turn | bits << (-turn & 31);
}

/* The seed is mixed with the stream's name by FNV-1a. */
Random random_start(uint32_t seed, const char *stream) {
    uint32_t hash = seed * 374761393U;
    for (; *stream; stream++)
        hash = (hash ^ (unsigned char)*stream) * 16777619U;
    Random random = {0};
    random_next(&random);
    random.state += hash ^ (hash >> 16);
    random_next(&random);
    return random;
}

double random_unit(Random *random) {
    return random_next(random) * 0x1p-32;
}

double random_int(Random *random, double from, double to) {
    return from + trunc(random_unit(random) * (to - from));
}

uint32_t random_choose(Random *random, const Choices *choices) {
    const Choice *choice = choices->items, *last = choice + choices->count - 1;
    double total = 0;
    for (const Choice *it = choice; it <= last; it++)
        total += it->weight;
    if (total == 0)
        return choice->item;
    double mark = random_unit(random) * total, sum = choice->weight;
    while (choice < last && !(sum > mark))
        sum += (++choice)->weight;
    return choice->item;
}
