/* Finding, among what is at hand, the materials that a recipe lacks. */
#ifndef RUNTIME_WORLD_CALLS_SUPPLY_H
#define RUNTIME_WORLD_CALLS_SUPPLY_H

#include "runtime/world/state.h"

/* What one cell of the materials still wants. */
typedef struct Want {
    uint32_t match, count;
    const Kind *kind; /* of what the cell holds already, or NULL */
} Want;

typedef VEC(Want) Wants;

/* What lies directly in the agent and then in its parent, and could be moved into `vessel`, which may be NULL. */
ObjectList supply_at_hand(CodexWorld *world, Object *agent, const Object *vessel);

/* For each of the objects, the index of the want that takes it, or NO_INDEX. NULL if no choice meets every want. The
 * result lasts as long as the command. */
const uint32_t *supply_choose(CodexWorld *world, Wants wants, ObjectList objects);

#endif
