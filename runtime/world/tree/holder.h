/* The cells of one slot. These functions only arrange objects; moves.h has the rest of what a move means. */
#ifndef RUNTIME_WORLD_TREE_HOLDER_H
#define RUNTIME_WORLD_TREE_HOLDER_H

#include "runtime/world/state.h"

/* Why an object cannot enter a slot, in the order of asking. */
typedef enum Obstacle {
    OBSTACLE_NONE,
    OBSTACLE_ITSELF,
    OBSTACLE_BOUND,
    OBSTACLE_RESISTS,
    OBSTACLE_TYPE,
    OBSTACLE_COVERED,
    OBSTACLE_CAPACITY,
    OBSTACLE_FULL,
} Obstacle;

/* Where in a slot an object is to go: onto the stack in that cell, or as a new stack that is put there. */
typedef struct Spot {
    uint32_t cell;
    bool joins;
} Spot;

/* What the slot itself has against the object: OBSTACLE_TYPE and those after it. */
Obstacle holder_obstacle(CodexWorld *world, const Holder *holder, const Object *object);

/* The usual spot: the first stack with room, else the first empty cell that accepts it. False if there is none. */
bool holder_find_spot(CodexWorld *world, const Holder *holder, const Object *object, Spot *spot);

/* The spot for a `same_slot` spawn, for which stacks may be shifted. False if there is none. */
bool holder_open_spot(CodexWorld *world, Holder *holder, const Object *object, const Origin *origin, Spot *spot);

/* A new stack is inserted before that cell of a growing slot, and fills that cell of a fixed one. The object goes to
 * the end of its stack unless `sorted`, which applies its `stack_order`. */
void holder_add(CodexWorld *world, Holder *holder, Object *object, Spot spot, bool sorted);
void holder_remove(CodexWorld *world, Object *object);

/* Frees its lists. */
void holder_release(CodexWorld *world, Holder *holder);

/* The spot at a cell or a gap, for an object from elsewhere. False if it cannot go there. With `opens`, the stacks of a
 * fixed slot are shifted to make a gap into an empty cell; without, the spot is only asked about. */
bool holder_spot_at(CodexWorld *world, Holder *holder, const Object *object, CodexPosition position, bool opens,
                    Spot *spot);

/* Takes a whole stack to a gap, or swaps it with what is in a cell. False, changing nothing, if the rules forbid it. */
bool holder_move_stack(CodexWorld *world, Holder *holder, uint32_t from, CodexPosition position);

/* How many of the stack that the object is in the slot could take, starting with that object, which has no obstacle. */
uint32_t holder_intake(const CodexWorld *world, const Holder *holder, const Object *object);

/* The `volume` of its contents. */
double holder_volume(const CodexWorld *world, const Holder *holder);

/* Empty ones too. */
static inline uint32_t holder_cell_count(const Holder *holder) {
    return holder->declared->fixed ? holder->declared->cell_count : holder->cells.count;
}

static inline bool holder_is_empty_at(const Holder *holder, uint32_t cell) {
    return cell >= holder->cells.count || !holder->cells.items[cell].count;
}

/* The cell that holds a stack, or NO_INDEX. If `first` is not NULL, it gets the position in `contents` of the stack's
 * first member. */
uint32_t holder_cell_of(const Holder *holder, uint64_t stack, uint32_t *first);

const ImageCell *holder_rule(const Holder *holder, uint32_t cell);

#endif
