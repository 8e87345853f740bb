/* The cheap searches. They play routes, at random or heading for one guard, and so can only ever answer yes. */
#ifndef LINT_ROUTES_WALKS_WALKER_H
#define LINT_ROUTES_WALKS_WALKER_H

#include "lint/routes/prover.h"
#include "support/draw.h"

typedef struct Walker {
    int32_t *worth;           /* by state, to the guards in view */
    uint32_t *harm;           /* by module: how many guards forbid flags that it can switch on */
    bool *leads;              /* by passage of the main story: the pool in view lies ahead */
    const StoryPool *heading; /* that pool */
    struct Planner *planner;
} Walker;

/* Made on the first call. */
Walker *walker_of(Prover *prover);

static inline uint32_t walker_draw(Prover *prover, uint32_t bound) {
    return draw_below(&prover->random, bound);
}

/* From now on, walks keep to links that lead to this pool, or for NULL to any pool. */
void walker_head_for(Prover *prover, const StoryPool *pool);

/* Goes through the main story to a next pool. False if there is none ahead. */
bool walker_enter_next_pool(Prover *prover);

/* Plays at random until the route is over. */
void walker_wander_on(Prover *prover);

/* An outcome of the module that no route has taken yet, or NULL. */
const Passage *walker_untried_outcome(const Prover *prover, const StoryModule *module);

#endif
