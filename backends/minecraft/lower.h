/* The Minecraft back end: from the declarations of buildings to boxes of blocks. formats/ writes those as files, and
 * render/ draws them. */
#ifndef BACKENDS_MINECRAFT_LOWER_H
#define BACKENDS_MINECRAFT_LOWER_H

#include "backends/minecraft/structure.h"
#include "ir/declarations/buildings.h"

typedef struct LowerOptions {
    Edition edition;          /* picks the themes. With NO_EDITION, blocks are spelt as on Java */
    const GameTarget *target; /* of that edition, to check ids and states against; or NULL */
    bool hide_consequences;   /* leave out the warnings that only follow from an error */
} LowerOptions;

/* Gives every scope that the module asks for, built or not: structs, placements and walkways, each in source order. It
 * runs on a module with errors too, and reports to `diags`. The scopes live on `arena`, and point into the module. */
Scopes minecraft_lower(Arena *arena, Module *module, Diagnostics *diags, LowerOptions options);

/* A scene for each built scope; or with `merge_sites`, for each struct and each site. */
typedef VEC(Scene) Scenes;
Scenes minecraft_scenes(Arena *arena, const Scopes *scopes, bool merge_sites);

/* How a report names a scope that was lost. The text is on `arena`. */
const char *scope_label(Arena *arena, const Scope *scope);

#endif
