/* Changing the tree: who may enter what, and all that follows from a move. */
#ifndef RUNTIME_WORLD_TREE_MOVES_H
#define RUNTIME_WORLD_TREE_MOVES_H

#include "runtime/world/tree/holder.h"

/* Whether its `resists` conditions hold. */
bool move_resists(CodexWorld *world, Object *object);

Obstacle move_obstacle(CodexWorld *world, Object *object, const Object *owner, const Holder *holder);

/* Enters a slot that has no obstacle: at the usual spot, or if it is not in that slot yet, at a given one. */
void move_enter(CodexWorld *world, Object *object, Object *owner, Holder *holder);
void move_enter_at(CodexWorld *world, Object *object, Object *owner, Holder *holder, Spot spot);

/* Into the slot of that name, or with NO_INDEX the first `auto` one that it can enter. False if nothing changed. */
bool move_into(CodexWorld *world, Object *object, Object *owner, uint32_t slot);

/* Into `from`, which may be NULL, or else something above that. False if nothing took it and it was destroyed. */
bool move_spill(CodexWorld *world, Object *object, Object *from);

/* `reason` may be NULL. */
void move_destroy(CodexWorld *world, Object *object, const char *reason);

/* Whether it is inside something other than a location, which is where the resists rule applies. */
static inline bool move_is_carried(const Object *object) {
    return object->parent && !object->parent->kind->is_location;
}

/* The resists rule: a carried object whose `resists` conditions hold is spilled. */
void move_apply_resists(CodexWorld *world, Object *object);

static inline void move_if_resisting(CodexWorld *world, Object *object) {
    if (object->kind->type->resists != NO_INDEX)
        move_apply_resists(world, object);
}

/* The steps of a move, for `become` and for restoring. An object that is taken out must then be put in again, or be
 * spilled or destroyed. */
void move_take_out(CodexWorld *world, Object *object);
void move_put_in(CodexWorld *world, Object *object, Object *owner, Holder *holder, Spot spot, bool sorted);

/* Remakes the links to ancestors of the object and of all inside it, after it has moved or changed its type. */
void move_settle(CodexWorld *world, Object *object);

#endif
