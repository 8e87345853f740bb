/* What the parts of lowering share. */
#ifndef PASSES_VOXELS_LOWERING_H
#define PASSES_VOXELS_LOWERING_H

#include "passes/voxels/voxels.h"

/* For a whole file. Placements of one def with one theme count once. */
enum {
    LOWERING_CELL_LIMIT = LOWER_WHEN_FUZZED(1 << 28), /* cells held */
    LOWERING_WORK_LIMIT = LOWER_WHEN_FUZZED(1 << 28), /* cells painted or searched */
};

typedef struct VoxelLowering {
    Arena *arena;
    Arena scratch;  /* the cells of the body that is being painted, until they move to `pages` */
    Interner pages; /* see structure_share_pages */
    Module *module;
    Diagnostics *diags;
    VoxelOptions options;
    Scopes scopes;

    BlockSet blocks;
    const GameBlock *air;
    Map materials; /* by token */
    Map defaults;  /* a default block, by the address of its name */

    /* What has been worked out about blocks; see states.h and traits.h. */
    Interner state_texts;
    Map restated, turned;
    VEC(const struct BlockTraits *) traits;

    /* Who wrote each cell last; see geometry/canvas.h. One array serves every body. */
    uint32_t *writers, strokes;
    size_t writer_capacity;

    uint64_t cells, work, output_cells;
    bool exhausted; /* a limit was passed, and nothing more is built */
} VoxelLowering;

/* Counts towards the limits. False, after an error at `span` the first time, once one is passed. */
bool lowering_spend(VoxelLowering *lowering, Span span, uint64_t cells, uint64_t work);

/* Lists a scope, built or not, and counts it towards OUTPUT_CELL_LIMIT. */
void lowering_add_scope(VoxelLowering *lowering, Scope scope);

static inline bool lowering_is_later(const VoxelLowering *lowering) {
    return lowering->module->buildings->rules == RULES_LATER;
}

/* For a member whose own line is at fault: an error by the later rules, and a warning by the old. */
static inline DiagCode lowering_refusal_code(const VoxelLowering *lowering) {
    return lowering_is_later(lowering) ? E_INVALID_MEMBER : W_DEFERRED_MEMBER;
}

/* Says with that code why a member builds nothing. */
Diagnostic *lowering_refuse(VoxelLowering *lowering, const Member *member, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same where the cause may lie on another line, which is always a warning. */
Diagnostic *lowering_defer(VoxelLowering *lowering, const Member *member, const char *format, ...) PRINTF_LIKE(3, 4);

/* As lowering_defer, for a member that is not built only because another line, which has been reported, is not. */
Diagnostic *lowering_defer_follow_on(VoxelLowering *lowering, const Member *member, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Whether to report something that may only follow from an error elsewhere. */
static inline bool lowering_reports_follow_on(const VoxelLowering *lowering) {
    return !lowering->options.suppress_follow_on || !lowering->diags->errors;
}

/* Warns of the values that are replaced by their defaults. */
void lowering_report_ignored(VoxelLowering *lowering, const Member *member);

/* Reports the arguments that cannot be used. False if the member cannot be built. */
bool lowering_admit(VoxelLowering *lowering, const Member *member);

#endif
