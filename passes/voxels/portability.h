/* How a file fares on one edition: which of its blocks carry over, and which targets it can be built for. */
#ifndef PASSES_VOXELS_PORTABILITY_H
#define PASSES_VOXELS_PORTABILITY_H

#include "passes/voxels/voxels.h"

/* A palette entry that does not carry over whole. */
typedef struct BlockLoss {
    const GameBlock *block;
    const BlockState *state; /* the one that is dropped, or cannot be mapped; NULL if no target has the block */
    Str suggestion;          /* then, an id like its own; or empty */
} BlockLoss;

typedef VEC(BlockLoss) BlockLosses;

/* A member with a block whose meaning or data changed in some release of Java. */
typedef struct Sensitivity {
    const Member *member;
    const char *reason, *since;
} Sensitivity;

typedef struct TargetPortability {
    const GameTarget *target;
    bool buildable;
    MinVersions too_high;
    Diagnostics findings; /* of lowering for it; not looked for if a minimum version is too high */
} TargetPortability;

typedef struct Portability {
    Edition edition;
    Module *module;
    uint32_t portable;
    VEC(const GameBlock *) blocks; /* each once */
    BlockLosses degraded, unsupported;
    VEC(Sensitivity) sensitive; /* by the later rules; each member once for each reason, in source order */
    MaterialTokens tokens;
    MinVersions unplaceable;
    VEC(const char *) unbuilt; /* the labels of scopes */
    TargetPortability targets[TARGETS_PER_EDITION];
    unsigned target_count; /* those that count under the rules of the file */
} Portability;

/* For a module that was checked for this edition. The findings that hold for all its targets go to the module, and if
 * there are errors among them no target is tried. The result lives in the module. */
Portability portability_of(Module *module, Edition edition);

/* The highest minimum version that holds on both editions, or NULL. */
const MinVersion *portability_common_min_version(Arena *arena, const Buildings *buildings);

#endif
