/* What a member's geometry is written against. A body is built in two passes: every member may `measure`, which settles
 * the size of the box, and then they `paint`, phase by phase. members.def names the Painter of each. */
#ifndef PASSES_VOXELS_GEOMETRY_PAINTER_H
#define PASSES_VOXELS_GEOMETRY_PAINTER_H

#include "passes/voxels/geometry/canvas.h"
#include "passes/voxels/material.h"
#include "passes/voxels/traits.h"

/* Rows of wall, both included. */
typedef struct Course {
    int64_t low, high;
} Course;

/* In the order of painting. Within one, the members paint in source order. */
typedef enum PaintPhase {
    PHASE_MASS,
    PHASE_ROOF,
    PHASE_OPENINGS, /* followed by the hinges and frames */
    PHASE_FIXTURES,
    PHASE_WATER,
    PHASE_RAW,
    PHASE_ENTITIES,
    PHASE_TRADES,
    PHASE_COUNT,
} PaintPhase;

/* A member whose arguments can be used. */
typedef struct Part {
    const Member *member;
    int64_t lift;                 /* the `y=` of its level */
    const Member *level, *series; /* the `level` and the `raw_repeat` that it stands under, or NULL */
    PaintPhase phase;
} Part;

/* A block whose states the source wrote, and a line that paints it. */
typedef struct StatedBlock {
    const GameBlock *block;
    Span line;
} StatedBlock;

/* A stretch of wall that takes openings: a side of the body, or a partition that acts as one. */
typedef struct Wall {
    WallSide side;
    Point start; /* of column 0, in row 0. Columns count from the left as seen from outside */
    int64_t length;
    const Member *partition; /* or NULL */
    Course rows;             /* of a partition */
} Wall;

/* One rectangle that a door or window cuts. */
typedef struct Opening {
    const Part *part;
    Wall wall;
    int64_t column, width;
    Course rows, course;
} Opening;

typedef VEC(Opening) Openings;

enum { SIGN_LINES = 4 };

/* A block that holds data, for as long as its member owns the cell. */
typedef struct DataBlock {
    Point at;
    const Member *member;
    bool glowing;
} DataBlock;

/* An entity, before it is put in an edition's terms. */
typedef struct Figure {
    const Member *member;
    const Member *settings; /* its kind, billboard and scale: the member itself, or a hologram's form */
    Point at;
    Face facing;
    const struct Painting *painting;
    const GameBlock *block; /* that it displays */
    VEC(const Member *) trades;
} Figure;

/* A body under construction. */
typedef struct Plan {
    VoxelLowering *lowering;
    const Theme *theme;
    Extent footprint;
    bool round;
    VEC(Part) parts;
    Map named; /* the first Part with an id, by its level's place in the file and that id; and by the id alone */

    /* Gathered by measuring. */
    int64_t overhang, wall_top;
    VEC(Course) courses; /* while painting, sorted and merged */
    bool wall_lacks_material;
    bool lacks_rows; /* a `walls` or `roof` line builds nothing, so the structure may be lower than was meant */
    Map wall_tops;   /* the highest row of the walls of each lift */

    /* For painting. */
    Point size;
    Canvas canvas;
    VEC(StatedBlock) stated_blocks;
    Map stated_seen;
    Map gable_cells; /* their indices */
    Openings openings;
    VEC(DataBlock) data_blocks;
    VEC(Figure) figures;
    Map pieces;         /* of furniture, by name */
    Map villager_lines; /* by id, built or not */
    Map villagers;      /* the index of a figure, by id */
} Plan;

typedef struct Painter {
    void (*measure)(Plan *plan, const Part *part);      /* or NULL */
    int64_t (*top)(const Plan *plan, const Part *part); /* its highest row, once x and z are known; or NULL */
    void (*paint)(Plan *plan, const Part *part);        /* NULL only for paint_nothing */
} Painter;

#define MEMBER(id, keyword, home, phase, painter, meaning) extern const Painter painter;
#include "ir/declarations/members.def"

/* Materials (painter.c) */

/* What the slot that a key names gives. NULL if there is no such key, or it does not resolve. */
const Material *plan_slot(Plan *plan, const Member *member, ArgKey key);

static inline const Material *plan_material(Plan *plan, const Member *member) {
    return plan_slot(plan, member, ARG_MAT_SLOT);
}

/* The same, with the block `usual` for a member that has no such key. */
const Material *plan_slot_or(Plan *plan, const Member *member, ArgKey key, const char *usual);

/* The blocks that a member can derive states for. */
typedef struct BlockNeed {
    const char *family, *phrase; /* for tools, and for people */
    const char *ending;          /* of their ids, unless there is a function to judge them */
    bool (*admits)(VoxelLowering *lowering, const GameBlock *block);
} BlockNeed;

extern const BlockNeed needs_stairs;

/* The member's material if it is of that family (NULL is any), and else the usual one. Use its `bare` block. */
NEVER_NULL const Material *plan_family(Plan *plan, const Member *member, const BlockNeed *requirement,
                                       const char *usual);

/* What the theme's rows give a member as its trim or frame, or NULL. */
const Material *plan_binding(Plan *plan, const Part *part);

/* Fills the box between two corners with a material as its token gives it; or if `states` is not NULL, with those. */
void plan_fill(Plan *plan, Point a, Point b, const Material *material, const char *states);

static inline void plan_put(Plan *plan, Point at, const GameBlock *block) {
    canvas_fill(&plan->canvas, at, at, block);
}

static inline const BlockTraits *plan_traits(Plan *plan, Point at) {
    return block_traits(plan->lowering, canvas_block(&plan->canvas, at));
}

static inline bool names_a_slot(const Member *member) {
    return args_find(&member->args, ARG_MAT_SLOT) != NULL;
}

/* `,waterlogged=true` or the like if the member says so, and else nothing. */
const char *waterlogged_state(const Member *member);

/* Positions (positions.c). Each function that can fail says why first. */

bool in_disc(int64_t i, int64_t j, int64_t side, int64_t width);

/* The row of a cell does not matter to these. The ring is on the footprint, but not inside. */
bool plan_on_footprint(const Plan *plan, Point at);
bool plan_is_inside(const Plan *plan, Point at);

Face side_face(WallSide side);
Wall plan_wall(const Plan *plan, WallSide side);

/* `out` steps away from the building. */
Point wall_cell(const Wall *wall, int64_t column, int64_t row, int64_t out);

/* Whether the wall of a round plan runs straight in these columns. */
bool plan_check_columns(Plan *plan, const Member *member, const Wall *wall, int64_t column, int64_t width);
bool plan_check_row(Plan *plan, const Member *member, int64_t row);

/* Whether a cell of the structure is within the footprint's square, in a row that exists. */
bool plan_check_cell(Plan *plan, const Member *member, Point at);

/* Whether the number of a key is at most that. */
bool plan_check_most(Plan *plan, const Member *member, ArgKey key, int64_t most);

/* The structure's cell for a cell that the part writes; it is not checked. */
Point part_cell(const Plan *plan, const Part *part, ArgKey key);

/* The box of `from=` and `to=`, or of `at=` alone; it is not checked. */
CellBox part_box(const Plan *plan, const Part *part);

static inline bool plan_check_box(Plan *plan, const Member *member, CellBox box) {
    return plan_check_cell(plan, member, box.low) && plan_check_cell(plan, member, box.high);
}

/* The earliest part with an id, under a part's own level or else anywhere in the body; or NULL. */
const Part *plan_part_named(const Plan *plan, const Part *from, Name id);
void plan_name_parts(Plan *plan);

/* Where a single block or an entity goes. */
typedef struct Stand {
    Point at;
    bool at_wall, inside;
    Wall wall;
    Face away;   /* from the wall */
    Face facing; /* as `facing=` says; or else `away` at a wall, and NO_FACE at a cell */
} Stand;

typedef enum StandRules { STAND_FREE = 0, STAND_FIXED_AT_WALL = 1, STAND_FACING_AT_CELL = 2 } StandRules;

bool plan_stand(Plan *plan, const Part *part, unsigned rules, Stand *stand);

/* Between painters */

/* walls.c. False for a partition that cannot be built, whose own painter says why. */
bool partition_wall(const Plan *plan, const Part *part, Wall *wall);

/* openings.c. The first adds the rectangles that a door or window cuts, or says why there are none; the second hangs
 * the doors and lays the frames. */
bool opening_locate(Plan *plan, const Part *part, Openings *openings);
void openings_finish(Plan *plan);

/* fixtures.c. `settings` is the member, or a hologram's form. */
void place_sign(Plan *plan, const Part *part, const Member *settings);

#endif
