/* The voxel IR: what the pass in passes/voxels/ makes of buildings, and all that the writers and the renderer read.
 * x runs east, y up and z south. */
#ifndef IR_VOXELS_STRUCTURE_H
#define IR_VOXELS_STRUCTURE_H

#include "ir/source.h"
#include "ir/voxels/block.h"
#include "ir/voxels/tag.h"
#include "support/map.h"

enum {
    STRUCTURE_CELL_LIMIT = 256 * 256 * 256,
    STRUCTURE_BLOCK_LIMIT = UINT16_MAX, /* different blocks, besides air */
    SCENE_CELL_LIMIT = LOWER_WHEN_FUZZED(1 << 27),
};

/* The cells of all the outputs of one source. A structure counts each time that it is placed. */
#define OUTPUT_CELL_LIMIT (1U << 31)

typedef struct Point {
    int64_t x, y, z;
} Point;

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* The low and the high corner of the box around two points. */
static inline Point point_least(Point a, Point b) {
    return (Point){MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)};
}

static inline Point point_most(Point a, Point b) {
    return (Point){MAX(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z)};
}

/* A box too large for an integer can be asked for, though not built. */
static inline double box_volume(Point size) {
    return (double)size.x * (double)size.y * (double)size.z;
}

/* What a cell holds besides its block: the text of a sign, the contents of a chest. */
typedef struct BlockEntity {
    Point at;
    Str id;       /* as the edition spells it, with any namespace */
    NbtTags data; /* without the id and the position, which each format writes in its own way */
} BlockEntity;

/* Something that stands in the structure without being a block, such as an item frame. */
typedef struct Entity {
    double x, y, z; /* from the structure's low corner */
    Str id;
    NbtTags data;

    /* What a picture needs of that data, whatever the edition. */
    Point front;            /* a step in the way that it faces */
    uint32_t width, height; /* the cells that a painting covers; 1 for anything else */
    const GameBlock *block; /* that it displays, or NULL */
    Span line;              /* that asks for it */
} Entity;

static inline Entity entity_moved(Entity entity, Point step) {
    entity.x += (double)step.x;
    entity.y += (double)step.y;
    entity.z += (double)step.z;
    return entity;
}

/* A state that the source wrote, and Bedrock cannot record. */
typedef struct LostState {
    const GameBlock *block;
    const BlockState *state;
} LostState;

typedef VEC(LostState) LostStates;

/* Where a way from outside meets a door or a window: the cell before it, which may lie outside the box. */
typedef struct StructurePort {
    Name id;
    const struct Member *member;
    Point at;
} StructurePort;

/* A box of cells. Scopes that come out the same may share one. */
typedef struct Structure {
    Point size;
    int64_t lift;                      /* how many rows a circuit has added below row 0 */
    const struct LaidCircuit *circuit; /* laid.h; NULL if it has none */
    VEC(const GameBlock *) palette;    /* air, then the blocks that are present, in order */
    uint16_t *cells;                   /* palette indices: x varies fastest, then z, then y */
    const bool *left_out; /* the cells of air that a file does not list, so that they clear nothing; or NULL */

    VEC(BlockEntity) block_entities; /* at most one in a cell, in the order of the cells */
    VEC(Entity) entities;
    VEC(StructurePort) ports;
    Map port_of_member;    /* an index into `ports` */
    VEC(int64_t) floors;   /* the rows in which a `floor` lies, in source order */
    LostStates lost_joins; /* those of `north`, `up` and the like, which the palette cannot tell from derived ones */

    /* Who painted each cell last: a position in `members` counting from 1, or 0. NULL unless it was asked for, and in a
     * walkway or a merged scene. */
    uint32_t *owners;
    VEC(const struct Member *) members;
} Structure;

static inline size_t structure_volume(const Structure *structure) {
    return (size_t)(structure->size.x * structure->size.y * structure->size.z);
}

static inline bool structure_holds(const Structure *structure, Point at) {
    Point size = structure->size;
    return MIN(at.x, MIN(at.y, at.z)) >= 0 && at.x < size.x && at.y < size.y && at.z < size.z;
}

static inline size_t structure_index(const Structure *structure, Point at) {
    return (size_t)((at.y * structure->size.z + at.z) * structure->size.x + at.x);
}

static inline Point structure_cell_at(const Structure *structure, size_t index) {
    int64_t row = (int64_t)index / structure->size.x;
    return (Point){(int64_t)index % structure->size.x, row / structure->size.z, row % structure->size.z};
}

/* Air outside the structure. */
static inline const GameBlock *structure_block(const Structure *structure, Point at) {
    return structure->palette
        .items[structure_holds(structure, at) ? structure->cells[structure_index(structure, at)] : 0];
}

static inline bool structure_leaves_out(const Structure *structure, size_t index) {
    return structure->left_out && structure->left_out[index];
}

/* Adds rows of air at the bottom, and moves all that the structure has up. */
void structure_lift(Arena *arena, Structure *structure, int64_t rows);

void structure_add_port(Arena *arena, Structure *structure, StructurePort port);

/* The cell of a member's port, or NULL if it has none. */
const Point *structure_port(const Structure *structure, const struct Member *member);

/* The member that painted a cell, or NULL if that is nobody or is not known. */
const struct Member *structure_owner(const Structure *structure, Point at);

typedef enum ScopeKind { SCOPE_STRUCT, SCOPE_PLACEMENT, SCOPE_WALKWAY } ScopeKind;

typedef struct PortName {
    Str place, port;
} PortName;

/* One thing that the source asks to have built, and so one file. */
typedef struct Scope {
    ScopeKind kind;
    const char *key;  /* `site::yard::one` */
    const char *name; /* of its file, without an ending */
    Span span;
    const Structure *structure; /* NULL if it could not be built */
    Str site;                   /* empty for a struct */
    Point origin;               /* of the structure, in its site */
    Str def, theme;             /* of a placement */
    PortName from, to;          /* of a walkway */
    const GameBlock *path;
} Scope;

typedef VEC(const struct MaterialToken *) MaterialTokens;

typedef struct Scopes {
    Scope *items;
    uint32_t count, capacity;
    MaterialTokens tokens; /* that were read to build them */
} Scopes;

/* It was not built, or is nothing but air. */
static inline bool scope_is_unbuilt(const Scope *scope) {
    return !scope->structure || (scope->structure->palette.count == 1 && !scope->structure->entities.count);
}

/* Built scopes that make one picture or one file: a site, or a single scope. */
typedef struct Scene {
    const char *name;
    VEC(const Scope *) scopes;
    Point origin, size; /* the box around them all */
} Scene;

void scene_add(Arena *arena, Scene *scene, const Scope *scope);

/* The scene as one structure. Where scopes overlap, a later one's blocks win, but its air does not. NULL if that
 * would have too many cells or different blocks. */
const Structure *scene_merge(Arena *arena, const Scene *scene);

/* A scene for each built scope; or with `merge_sites`, for each struct and each site. */
typedef VEC(Scene) Scenes;
Scenes scenes_of(Arena *arena, const Scopes *scopes, bool merge_sites);

/* How a report names a scope that was lost. The text is on `arena`. */
const char *scope_label(Arena *arena, const Scope *scope);

/* Drops the blocks that no cell holds and sorts the rest, renumbering the cells to match. */
void structure_tidy_palette(Arena *arena, Structure *structure);

/* Whether a block is a chest that says it is the left or right half of one. */
bool block_is_half_a_chest(const GameBlock *block);

/* Finds the other half of the chest in a cell. False if it is not there. */
bool structure_other_half(const Structure *structure, Point at, Point *other);

/* All that a structure loses on Bedrock, one state for each block; nothing on Java. */
LostStates structure_lost_states(Arena *arena, const Structure *structure);

/* How many cells hold each entry of the palette. */
uint64_t *structure_count(Arena *arena, const Structure *structure);

#endif
