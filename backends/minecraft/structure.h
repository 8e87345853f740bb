/* What lowering makes, and all that the writers and the renderer read. x runs east, y up and z south. */
#ifndef BACKENDS_MINECRAFT_STRUCTURE_H
#define BACKENDS_MINECRAFT_STRUCTURE_H

#include "backends/minecraft/block.h"
#include "ir/source.h"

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

/* A box too large for an integer can be asked for, though not built. */
static inline double box_volume(Point size) {
    return (double)size.x * (double)size.y * (double)size.z;
}

/* A box of cells. Scopes that come out the same may share one. */
typedef struct Structure {
    Point size;
    VEC(const GameBlock *) palette; /* air, then the blocks that are present, in order */
    uint16_t *cells;                /* palette indices: x varies fastest, then z, then y */
} Structure;

static inline size_t structure_volume(const Structure *structure) {
    return (size_t)(structure->size.x * structure->size.y * structure->size.z);
}

static inline size_t structure_index(const Structure *structure, Point at) {
    return (size_t)((at.y * structure->size.z + at.z) * structure->size.x + at.x);
}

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

typedef struct Scopes {
    Scope *items;
    uint32_t count, capacity;
} Scopes;

/* It was not built, or is nothing but air. */
static inline bool scope_is_lost(const Scope *scope) {
    return !scope->structure || scope->structure->palette.count == 1;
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

/* Drops the blocks that no cell holds and sorts the rest, renumbering the cells to match. */
void structure_tidy_palette(Arena *arena, Structure *structure);

/* How many cells hold each entry of the palette. */
uint64_t *structure_count(Arena *arena, const Structure *structure);

#endif
