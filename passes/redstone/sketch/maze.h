/* The grid that wires are laid on, one net at a time. A net that is down claims the squares of its wire, and those
 * beside them in the same layer; another net's wire on a claimed square would touch it. */
#ifndef PASSES_REDSTONE_SKETCH_MAZE_H
#define PASSES_REDSTONE_SKETCH_MAZE_H

#include "passes/redstone/sketch/sketch.h"

typedef VEC(SketchReader *) NetReaders;

typedef struct Maze Maze;

/* It holds the sketch's cells and pads, and lives on `scratch`. Searching counts `*work_left` down. */
NEVER_NULL Maze *maze_new(Arena *scratch, Sketch *sketch, Point size, int64_t *work_left);

/* With a `toll` of 0 a wire takes a shortest way that touches no other. Otherwise it takes the cheapest, and may touch
 * others at that price; a step costs MAZE_STEP. */
enum { MAZE_STEP = 8 };

/* Lays a net that is not down, joining each reader in turn to the nearest point of it. Gives NULL; or, leaving the net
 * up, the reader that is walled in or for which the work ran out. */
const SketchReader *maze_lay(Maze *maze, uint32_t net, const NetReaders *readers, uint32_t toll);

/* Takes a net up, if it is down. */
void maze_lift(Maze *maze, uint32_t net);

/* Makes the room around a cell or a pad dearer, so that other wires leave it free where they can. */
void maze_spare(Maze *maze, Point at);

/* Whether a net's wire touches another. The squares where it does become dearer for good. */
bool maze_mark_contacts(Maze *maze, uint32_t net);

/* How many points of a net are directly or diagonally above another's wire. */
uint32_t maze_count_overpasses(Maze *maze, uint32_t net);

#endif
