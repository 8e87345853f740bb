/* A story as a formula whose models are the starts of routes: what both SAT methods have in common.
 *
 * The pools are encoded one after another, in an order that every route follows. `states` holds a literal for each
 * state at the point reached, and a step replaces those that it may change. In a pool off the route nothing runs, so
 * the states pass through it. A question is a goal: a literal that can be true only if its pool is entered and the
 * states at the pool's end are those asked for. */
#ifndef LINT_ROUTES_SAT_ENCODING_H
#define LINT_ROUTES_SAT_ENCODING_H

#include "lint/routes/sat/formula.h"

/* A step that a route takes if the literal is true. */
typedef struct Possibility {
    SatLiteral taken;
    const Passage *step;
} Possibility;

typedef struct Encoding {
    Arena arena;
    Formula formula;
    SatLiteral *states;
    SatLiteral *completed;          /* by module */
    SatLiteral *goals;              /* by question; 0 where there is nothing more to learn from this formula */
    VEC(Possibility) possibilities; /* in the order of any route */
    uint32_t sweeps;                /* how often each module has its turn; 0 in the relaxation */
    SatLiterals scratch;
} Encoding;

/* Encodes what may happen inside a pool, given whether the route enters it. */
typedef void PoolEncoder(Encoding *encoding, const StoryPool *pool, SatLiteral entered);

/* Makes `*encoding`, with goals for the open questions. It is set at once, so that it can be freed whatever happens. */
void encoding_build(Prover *prover, Encoding **encoding, uint32_t sweeps, PoolEncoder *encode_pool);
void encoding_free(Encoding *encoding);

SatLiteral encode_guard(Encoding *encoding, const Guard *guard);

/* Adds a possibility for each outcome of the module, one at most of which is taken. Gives whether one is. */
SatLiteral encode_outcomes(Encoding *encoding, const StoryModule *module);

/* Gives the module a turn: it may run now, if `allowed` and if it is eligible. */
void encode_turn(Encoding *encoding, const StoryModule *module, SatLiteral allowed);

/* The conflicts that each goal still open may take. */
uint64_t encoding_share(const Encoding *encoding, uint64_t effort);

#endif
