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
    bool has_data;        /* its blocks hold data, and so differ from the same blocks of another */
} Stroke;

typedef struct Canvas {
    VoxelLowering *lowering;
    Structure *structure;
    Map indices;           /* in the palette, by block */
    bool palette_full;     /* a block did not fit */
    uint32_t first_stroke; /* of this phase */
    uint32_t base_stroke;  /* the first of this canvas */
    VEC(Stroke) strokes;   /* of this canvas; the last is the current one */
    VEC(uint32_t) losers;  /* those with cells `overwritten` */
} Canvas;

/* All air. The cells are on the lowering's scratch arena. */
Canvas canvas_new(VoxelLowering *lowering, Point size);

void canvas_start_phase(Canvas *canvas);
void canvas_start_stroke(Canvas *canvas, const Member *member);

/* Fills the box between two opposite corners, both included, which must lie in the structure. */
void canvas_fill(Canvas *canvas, Point a, Point b, const GameBlock *block);

static inline bool canvas_holds(const Canvas *canvas, Point at) {
    return structure_holds(canvas->structure, at);
}

/* Air outside the structure. */
static inline const GameBlock *canvas_block(const Canvas *canvas, Point at) {
    return structure_block(canvas->structure, at);
}

/* The member that wrote a cell last, or NULL. Valid until another canvas is painted. */
const Member *canvas_owner(const Canvas *canvas, Point at);

static inline MemberKind canvas_owner_kind(const Canvas *canvas, Point at) {
    const Member *owner = canvas_owner(canvas, at);
    return owner ? owner->kind : MEMBER_UNKNOWN;
}

bool canvas_written_in_phase(const Canvas *canvas, Point at);

/* Changes a cell's block, and leaves it its owner. */
void canvas_restate(Canvas *canvas, Point at, const GameBlock *block);

/* Turns the cells, their states and the ports. After that canvas_owner is of no use. */
void canvas_turn(Canvas *canvas, unsigned turns);

/* Adds rows of air at the bottom, and moves all that the structure has up. It too leaves canvas_owner of no use. */
void canvas_lift(Canvas *canvas, int64_t rows);

/* Reports the stroke's conflicts. */
void canvas_end_stroke(Canvas *canvas);

#endif
