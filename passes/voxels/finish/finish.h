/* What the later rules do to a body once it is painted, in this order. */
#ifndef PASSES_VOXELS_FINISH_FINISH_H
#define PASSES_VOXELS_FINISH_FINISH_H

#include "passes/voxels/geometry/painter.h"

/* Writes the states that the game would give blocks from their neighbours, since loading a structure does not. */
void finish_joins(Plan *plan);

/* Dust with those states, as it would be in that cell. */
const GameBlock *finish_join_dust(Plan *plan, Point at, const GameBlock *block);

/* Warns of what the game would drop, let fall, spill or squeeze. */
void finish_check_physics(Plan *plan);

/* Warns of the floors that a player cannot walk to. */
void finish_check_rooms(Plan *plan);

/* Turns the structure, and then gives it its entities and block entities in the target's terms. */
void finish_game_data(Plan *plan, unsigned turns);

/* Visits the cells that are not air, from the top row down. */
void finish_visit(Plan *plan, void (*visit)(Plan *plan, Point at, const BlockTraits *traits, void *context),
                  void *context);

#endif
