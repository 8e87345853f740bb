/* The pass from the declarations of buildings to boxes of blocks, which backends/minecraft/ writes and draws. */
#ifndef PASSES_VOXELS_VOXELS_H
#define PASSES_VOXELS_VOXELS_H

#include "ir/declarations/buildings.h"
#include "ir/voxels/scope.h"

typedef struct VoxelOptions {
    Edition edition;          /* picks the themes. With NO_EDITION, blocks are spelt as on Java */
    const GameTarget *target; /* of that edition, to check ids and states against; or NULL */
    bool suppress_follow_on;  /* leave out the warnings that only follow from an error */
    bool keep_owners;         /* fill in the `owners` of each body, which takes four bytes a cell */
    bool omit_circuits;       /* lay no redstone, and so lift no body */
} VoxelOptions;

/* Gives every scope that the module asks for, built or not: structs, placements and walkways, each in source order. It
 * runs on a module with errors too, and reports to `diags`. The scopes live on `arena`, and point into the module. */
Scopes voxels_build(Arena *arena, Module *module, Diagnostics *diags, VoxelOptions options);

#endif
