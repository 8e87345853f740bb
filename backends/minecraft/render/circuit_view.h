/* Structures that are made only to be drawn: a building above its circuit, one whose redstone has been run, and the
 * redstone by itself. */
#ifndef BACKENDS_MINECRAFT_RENDER_CIRCUIT_VIEW_H
#define BACKENDS_MINECRAFT_RENDER_CIRCUIT_VIEW_H

#include "ir/voxels/laid.h"
#include "ir/voxels/scope.h"

/* The part from a row up, which leaves out the circuits under the ground. */
NEVER_NULL const Structure *view_from_row(Arena *arena, const Structure *structure, int64_t row);

/* Puts changed blocks into a view from structure_copy, in which their own structure has its low corner at `corner`. */
void view_apply(Arena *arena, Structure *view, Point corner, const CellChanges *changes);

/* Clears all of a scene's view that hides its circuits. What is left is their dust and devices with the blocks that
 * carry them, the solid row under them, and the sensors and actuators. */
void view_expose_circuits(Arena *arena, Structure *view, const Scene *scene);

#endif
