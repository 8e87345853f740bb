/* Parity invariants: sets of group members of which every outcome of a stage switches an even number. Whatever the
 * stage does, an odd number of such a set is active after it exactly if an odd number was before. */
#ifndef LINT_ROUTES_MODEL_PARITY_H
#define LINT_ROUTES_MODEL_PARITY_H

#include "lint/routes/model/order.h"

typedef VEC(StateList) Invariants;

/* A basis of those over `members`, each in the order of `members`. `members` lists all but the first member of each
 * group that the stage sets. Gives none where there are too many to look at. */
Invariants parity_invariants(Prover *prover, Arena *arena, const PoolStage *stage, const StateList *members);

#endif
