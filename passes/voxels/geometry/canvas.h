/* A structure that is being painted. The last write to a cell wins, and the canvas notices when one member changes what
 * another of the same phase wrote.
 *
 * Each member's turn is a stroke. Strokes are numbered through the whole file and each cell remembers its last, so a
 * number from before the phase began means that nobody has written it since, and nothing is ever cleared. */
#ifndef PASSES_VOXELS_GEOMETRY_CANVAS_H
#define PASSES_VOXELS_GEOMETRY_CANVAS_H

#include "passes/voxels/lowering.h"

typedef struct Stroke {
    const Member *member;
    uint64_t overwritten; /* how many of its cells the current stroke has changed */
} Stroke;

typedef struct Canvas {
    VoxelLowering *lowering;
    Structure *structure;
    Map indices;           /* in the palette, by block */
    bool palette_full;     /* a block did not fit */
    uint32_t first_stroke; /* of this phase */
    VEC(Stroke) strokes;   /* of this phase; the last is the current one */
    VEC(uint32_t) losers;  /* those with cells `overwritten` */
} Canvas;

/* All air. */
Canvas canvas_new(VoxelLowering *lowering, Point size);

void canvas_start_phase(Canvas *canvas);
void canvas_start_stroke(Canvas *canvas, const Member *member);

/* Fills the box between two opposite corners, both included, which must lie in the structure. */
void canvas_fill(Canvas *canvas, Point a, Point b, const GameBlock *block);

/* Reports the stroke's conflicts. */
void canvas_end_stroke(Canvas *canvas);

#endif
