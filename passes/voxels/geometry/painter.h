/* What a member's geometry is written against. A body is built in two passes: every member may `measure`, which settles
 * the size of the box, and then they `paint`, phase by phase. members.def names the Painter of each. */
#ifndef PASSES_VOXELS_GEOMETRY_PAINTER_H
#define PASSES_VOXELS_GEOMETRY_PAINTER_H

#include "passes/voxels/geometry/canvas.h"
#include "passes/voxels/material.h"

/* Rows of wall, both included. */
typedef struct Course {
    int64_t low, high;
} Course;

/* A member whose arguments can be used. */
typedef struct Part {
    const Member *member;
    int64_t lift; /* the `y=` of its level */
} Part;

typedef struct LiteralUse {
    const GameBlock *block;
    Span line;
} LiteralUse;

/* A body under construction. */
typedef struct Plan {
    VoxelLowering *lowering;
    const Theme *theme;
    Extent footprint;

    /* Gathered by measuring. */
    int64_t overhang, wall_top;
    VEC(Course) courses; /* while painting, sorted and merged */
    bool wall_lacks_material;

    /* For painting. */
    Point size;
    Canvas canvas;
    VEC(LiteralUse) literals;
} Plan;

/* In the order of painting. Within one, the members paint in source order. */
typedef enum PaintPhase { PHASE_MASS, PHASE_ROOF, PHASE_OPENINGS, PHASE_FIXTURES, PHASE_COUNT } PaintPhase;

typedef struct Painter {
    bool ground_only;                              /* it cannot stand in a raised level */
    void (*measure)(Plan *plan, const Part *part); /* or NULL */
    int64_t (*rise)(const Plan *plan,
                    const Part *part);           /* rows needed above the walls, once x and z are known; or NULL */
    void (*paint)(Plan *plan, const Part *part); /* NULL only for paint_nothing */
} Painter;

#define MEMBER(id, keyword, home, phase, painter, meaning) extern const Painter painter;
#include "ir/declarations/members.def"

/* What the member's `mat_slot=` gives. NULL if it has none, or that does not resolve. */
const Material *plan_material(Plan *plan, const Member *member);

/* The same as a block with the states that its token gives. */
const GameBlock *plan_block(Plan *plan, const Member *member);

static inline bool names_a_slot(const Member *member) {
    return args_find(&member->args, ARG_MAT_SLOT) != NULL;
}

int64_t wall_length(const Plan *plan, WallSide side);

/* Columns count from a wall's left end as seen from outside, and `out` steps away from the building. */
Point wall_cell(const Plan *plan, WallSide side, int64_t column, int64_t row, int64_t out);

#endif
