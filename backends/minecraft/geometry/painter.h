/* What a member's geometry is written against. A body is built in two passes: every member may `measure`, which settles
 * the size of the box, and then they `paint`, phase by phase. A new member is a Painter and its row in body.c. */
#ifndef BACKENDS_MINECRAFT_GEOMETRY_PAINTER_H
#define BACKENDS_MINECRAFT_GEOMETRY_PAINTER_H

#include "backends/minecraft/geometry/canvas.h"
#include "backends/minecraft/materials/material.h"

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
    Lowering *lowering;
    const Theme *theme;
    Extent footprint;

    /* Gathered by measuring. */
    int64_t overhang, wall_top;
    VEC(Course) courses; /* while painting, sorted and merged */
    bool wall_lacks_material;

    /* For painting. */
    Point size;
    Canvas canvas;
    Map ports;
    VEC(LiteralUse) literals;
} Plan;

typedef enum Phase { PHASE_MASS, PHASE_ROOF, PHASE_OPENINGS, PHASE_FIXTURES, PHASE_COUNT } Phase;

typedef struct Painter {
    Phase phase;
    bool ground_only;                              /* it cannot stand in a raised level */
    void (*measure)(Plan *plan, const Part *part); /* or NULL */
    int64_t (*rise)(const Plan *plan,
                    const Part *part); /* rows needed above the walls, once x and z are known; or NULL */
    void (*paint)(Plan *plan, const Part *part);
} Painter;

extern const Painter paint_floor, paint_walls, paint_door, paint_window, paint_roof, paint_eave, paint_plate;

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
