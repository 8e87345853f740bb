/* Which module can come before which. Flags and completed marks are never lost, so for each state there is a set of
 * them that is certain to hold whenever the state does. A module that forbids one of those cannot run after that state.
 * All this stays true if exits are ignored. */
#ifndef LINT_ROUTES_MODEL_PRECEDENCE_H
#define LINT_ROUTES_MODEL_PRECEDENCE_H

#include "lint/routes/prover.h"

typedef struct Precedence {
    const Routes *routes;
    uint32_t *ranks;   /* by module: suppliers tend to have lower ones; NO_INDEX if it is never eligible */
    uint32_t *columns; /* by state, then by module for its mark: its bit in a set, or NO_INDEX if it is not followed */
    size_t words;      /* in a set */
    uint64_t *after;   /* a set by module: what is certain once it has completed */
} Precedence;

/* Worked out on the first call. */
const Precedence *prover_precedence(Prover *prover);

/* False only if no route runs `second` at any time after `first`. */
bool may_precede(const Precedence *precedence, const StoryModule *first, const StoryModule *second);

#endif
