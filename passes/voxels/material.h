/* From a material token to the block that the edition has for it. */
#ifndef PASSES_VOXELS_MATERIAL_H
#define PASSES_VOXELS_MATERIAL_H

#include "ir/names/suggest.h"
#include "passes/voxels/lowering.h"

typedef struct Material {
    const GameBlock *block;
    const GameBlock *bare; /* without the states that the token gives */
    bool has_states;       /* it gives some */
    const SlotForm *mix;   /* NULL unless it is a mix. The other fields are then those of its first material */
    const struct Material **choices; /* a mix's materials */
    uint64_t *totals;                /* the running totals of their weights */
} Material;

/* NULL, after an error at the token, if there is no such block. A token is judged once, when it is first read. */
const Material *material_of(VoxelLowering *lowering, const MaterialToken *token);

/* The same for a slot's token or mix; NULL for any other form. */
const Material *material_of_slot(VoxelLowering *lowering, const ThemeSlot *slot);

/* The one of a mix's materials that a cell gets; any other material itself. */
const Material *material_at(const Material *material, Point cell);

/* material_default as a material, with these states. The name is static. */
NEVER_NULL const Material *material_usual(VoxelLowering *lowering, const char *name, const char *states);

/* A block that every target has, by its Java name, which must be static. */
NEVER_NULL const GameBlock *material_default(VoxelLowering *lowering, const char *name);

/* A suggestion for `id` that has been offered the target's blocks, and is still to be finished. */
Suggestion material_suggestion(Module *module, const GameTarget *target, Str id);

/* Raises E_STATE_UNMAPPED at `line` if the block is for a Bedrock target and has a state that Bedrock lacks. */
void material_check_mapped(VoxelLowering *lowering, const GameBlock *block, Span line);

#endif
