/* A Pareto front: vectors of one length, of which none dominates another. One vector dominates another if it is at
 * least as high in every component. */
#ifndef LINT_PROOF_FRONT_H
#define LINT_PROOF_FRONT_H

#include "lint/proof/numbers.h"
#include "support/vec.h"

/* Each row is a vector and then the number that it was added with. They are sorted by their first component, highest
 * first. A zeroed front is empty. */
typedef struct ParetoFront {
    double *rows;
    uint32_t count, capacity;
} ParetoFront;

/* The number of a vector that dominates this one, or NO_INDEX. Counts the rows compared in `work`. */
uint32_t front_find_dominating(const ParetoFront *front, const double *vector, uint32_t length, uint64_t *work);

/* Adds a vector that none dominates, and appends to `dominated` the numbers of those that it displaces. */
void front_add(Arena *arena, ParetoFront *front, const double *vector, uint32_t length, uint32_t number,
               NumberList *dominated);

#endif
