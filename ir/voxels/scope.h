/* What a file of buildings comes to: a structure for each thing that it asks for, and the scenes that those make. */
#ifndef IR_VOXELS_SCOPE_H
#define IR_VOXELS_SCOPE_H

#include "ir/voxels/structure.h"

/* The cells of all the outputs of one source. A structure counts each time that it is placed. */
#define OUTPUT_CELL_LIMIT (1U << 31)

enum { SCENE_CELL_LIMIT = LOWER_WHEN_FUZZED(1 << 27) };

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

/* The cells that a built scope takes up in its site. */
static inline CellBox scope_box(const Scope *scope) {
    return box_at(scope->origin, scope->structure->size);
}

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

/* Why scene_merge may give NULL, as a clause. */
const char *scene_merge_limits(Arena *arena);

/* Where a scope's low corner lies in the merged scene. */
static inline Point scene_corner_of(const Scene *scene, const Scope *scope) {
    return point_subtract(scope->origin, scene->origin);
}

/* A scene for each built scope; or with `merge_sites`, for each struct and each site. */
typedef VEC(Scene) Scenes;
Scenes scenes_of(Arena *arena, const Scopes *scopes, bool merge_sites);

/* How a report names a scope that was lost. The text is on `arena`. */
const char *scope_label(Arena *arena, const Scope *scope);

#endif
