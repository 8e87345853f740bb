/* A story as a formula whose models are the starts of routes: what both SAT methods have in common.
 *
 * The pools are encoded one after another, in an order that every route follows. `states` holds a literal for each
 * state at the point reached, and a step replaces those that it may change, as in static single assignment. In a pool
 * off the route nothing runs, so the states pass through it. A question is a goal: a literal that can be true only if
 * its pool is entered and the states at the pool's end are those asked for. */
#ifndef LINT_ROUTES_SAT_ENCODING_H
#define LINT_ROUTES_SAT_ENCODING_H

#include "lint/routes/sat/course.h"
#include "lint/routes/sat/formula.h"

/* A step that a route takes if the literal is true. */
typedef struct Possibility {
    SatLiteral taken;
    const Passage *step;
} Possibility;

/* The arrays by state, module and question serve one formula after another. */
typedef struct Encoding {
    Arena arena;
    Formula formula;
    SatLiteral *states;
    SatLiteral *completed;          /* by module */
    SatLiteral *goals;              /* by question; 0 where there is nothing more to learn from this formula */
    VEC(Possibility) possibilities; /* in the order of any route */
    uint32_t sweeps;                /* how often each module has its turn; 0 in the relaxation */
    uint32_t asked;                 /* how many questions have had a turn */
    bool is_committed;              /* to its last goal */
    SatLiterals scratch;
} Encoding;

/* Encodes what may happen inside a pool, given whether the route enters it. */
typedef void PoolEncoder(Encoding *encoding, const StoryPool *pool, SatLiteral entered);

NEVER_NULL Encoding *encoding_new(Prover *prover);

/* Makes a formula, with goals for the open questions. There must be none. */
void encoding_build(Prover *prover, Encoding *encoding, const RouteCourse *course, PoolEncoder *encode_pool);

/* Frees the formula and `arena`. It may be NULL. */
void encoding_free(Encoding *encoding);

SatLiteral encode_guard(Encoding *encoding, const Guard *guard);

/* Adds a possibility for each outcome of the module, one at most of which is taken. Gives whether one is. */
SatLiteral encode_outcomes(Encoding *encoding, const StoryModule *module);

/* Gives the module a turn: it may run now, if `allowed` and if it is eligible. */
void encode_turn(Encoding *encoding, const StoryModule *module, SatLiteral allowed);

uint32_t encoding_open_goals(const Encoding *encoding);

/* Whether a question's goal can be true. With `is_last`, no other will be asked of this formula, so the goal is made a
 * fact, and the solver simplifies all that follows from it once and for all. */
Answer encoding_ask(Encoding *encoding, uint32_t number, uint64_t work, bool is_last);

#endif
