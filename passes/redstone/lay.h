/* Laying a body's logic as blocks in new rows under it.
 *
 *     components.c   finds the sensors and actuators, and judges whether wires can serve them
 *     netlist.c      gives each of them, and each gate, a cell
 *     floor.c        makes the board, with what the floor above it forbids
 *     layout/        places the cells and routes the wires, or refusals.c says why that failed
 *     blocks.c       lifts the structure, and writes the result under it
 *     extract.c      reads those blocks back as a network, by the game's rules alone
 *     selftest.c     runs that network against the logic
 *
 * The first four need to know who painted each cell, and so come before a structure is turned; the others come after.
 */
#ifndef PASSES_REDSTONE_LAY_H
#define PASSES_REDSTONE_LAY_H

#include "passes/voxels/geometry/painter.h"

typedef struct Design Design;

/* For a painted body without errors. NULL if there is nothing to lay, or after an error. */
Design *redstone_design(Plan *plan, const Body *body);

/* Once the plan's structure has been turned by `turns`: builds the design, and sets the structure's `circuit`. */
void redstone_build(Design *design, unsigned turns);

#endif
