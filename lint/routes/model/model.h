/* A story cut down to what decides its routes. A module is its guard and the ways in which it can complete, and the
 * main story is its passages in an order that every link follows. */
#ifndef LINT_ROUTES_MODEL_MODEL_H
#define LINT_ROUTES_MODEL_MODEL_H

#include "ir/declarations/routes.h"

/* A route is the passages at which it enters a pool or completes a module. The links between them change nothing. */
typedef VEC(const Passage *) Route;

typedef enum GuardPart { GUARD_ALL, GUARD_ANY, GUARD_NONE } GuardPart;

/* One mention of a state in a guard. */
typedef struct GuardUse {
    uint32_t state;
    uint32_t guard; /* a module's index, or for the pool's exit the number of modules in the story */
    GuardPart kind;
} GuardUse;

typedef VEC(GuardUse) GuardUses;

typedef VEC(const StoryModule *) ModuleList;

typedef struct Model {
    const Routes *routes;
    Route *outcomes;       /* by module: the `complete`s that its entry leads to */
    GuardUses *guard_uses; /* by pool, sorted by state */
    Route main;            /* the passages that the entry leads to, in topological order */
    uint32_t *positions;   /* by passage of the main story: its position in `main` */
    /* By pool: the modules whose guards would match if no state were ever lost or forbidden, suppliers first. */
    ModuleList *supplied;
    /* A step for each world state, which activates it. A route may take any of them before it enters its first pool.
     * They are no passages of the story, and have neither a pool nor an owner. */
    Route assumptions;
} Model;

static inline bool step_is_assumption(const Passage *step) {
    return !step->pool && !step->owner;
}

/* A variable is a flag or a group. Its number is the index of the flag, or of the group's first member. */
static inline uint32_t state_variable(const State *state) {
    return (state->group ? state->group->members.items[0] : state)->index;
}

Model model_build(Arena *arena, const Routes *routes);

/* Appends the passages that `start` leads to, itself included, in the postorder of a depth-first search. It passes over
 * those that `seen` marks, and marks the rest. It goes on past a pool only where `passable` is NULL or true for the
 * pool. */
void passages_from(Arena *arena, const Passage *start, const bool *passable, bool *seen, Route *found);

#endif
