/* From a material token to the block that the edition has for it. */
#ifndef PASSES_VOXELS_MATERIAL_H
#define PASSES_VOXELS_MATERIAL_H

#include "ir/suggest.h"
#include "passes/voxels/lowering.h"

typedef struct Material {
    const GameBlock *block;
    const GameBlock *bare; /* without the states that the token gives */
    bool has_literal;      /* it gives some */
} Material;

/* NULL, after an error at the token, if there is no such block. A token is judged once, when it is first read. */
const Material *material_of(VoxelLowering *lowering, const MaterialToken *token);

/* A block that every target has, by its Java name. */
NEVER_NULL const GameBlock *material_default(VoxelLowering *lowering, const char *name);

/* A suggestion for `id` that has been offered the target's blocks, and is still to be finished. */
Suggestion material_suggestion(Module *module, const GameTarget *target, Str id);

/* Raises E_STATE_UNMAPPED at `line` if the block is for a Bedrock target and has a state that Bedrock lacks. */
void material_check_mapped(VoxelLowering *lowering, const GameBlock *block, Span line);

#endif
