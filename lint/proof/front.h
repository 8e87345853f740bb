/* A Pareto front: vectors of one length, of which none is at least as high as another in every place. */
#ifndef LINT_PROOF_FRONT_H
#define LINT_PROOF_FRONT_H

#include "support/vec.h"

typedef VEC(uint32_t) SearchNumbers;

/* Each row is a vector and then the number that it was added with. They are sorted by their first place, highest first.
 * A zeroed front is empty. */
typedef struct ParetoFront {
    double *rows;
    uint32_t count, capacity;
} ParetoFront;

/* The number of a vector that is at least as high in every place, or NO_INDEX. Counts the rows compared in `work`. */
uint32_t front_find_better(const ParetoFront *front, const double *vector, uint32_t length, uint64_t *work);

/* Adds a vector for which there is none, and appends to `beaten` the numbers of those that it displaces. */
void front_add(Arena *arena, ParetoFront *front, const double *vector, uint32_t length, uint32_t number,
               SearchNumbers *beaten);

#endif
