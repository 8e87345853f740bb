/* Blocks that are made from other blocks by giving them states. */
#ifndef PASSES_VOXELS_STATES_H
#define PASSES_VOXELS_STATES_H

#include "passes/voxels/lowering.h"

/* The block with those of the states `a=b,c=d` that it does not write already. Results are remembered. */
NEVER_NULL const GameBlock *block_with(VoxelLowering *lowering, const GameBlock *block, const char *format, ...)
    PRINTF_LIKE(3, 4);

NEVER_NULL const GameBlock *block_turned(VoxelLowering *lowering, const GameBlock *block, unsigned turns);

static inline const char *truth_word(bool value) {
    return value ? "true" : "false";
}

#endif
