/* How what a source builds differs from a stored structure: the counts, and the regions of cells that differ. */
#ifndef BACKENDS_MINECRAFT_DECOMPILE_DIFFERENCE_H
#define BACKENDS_MINECRAFT_DECOMPILE_DIFFERENCE_H

#include "backends/minecraft/reading/stored.h"
#include "ir/declarations/buildings.h"

enum { DIFFERENCE_CELL_LIMIT = 1 << 18 }; /* that are gathered into regions; the counts take in all */

typedef struct DifferenceCounts {
    uint64_t structure_blocks, built_blocks, both_blocks, matched, states_matched, residual;
} DifferenceCounts;

typedef enum DifferenceKind {
    DIFFERENCE_MISSING,
    DIFFERENCE_EXTRA,
    DIFFERENCE_REPLACED,
    DIFFERENCE_STATE
} DifferenceKind;

typedef enum DifferenceCause {
    CAUSE_NO_MEMBER,
    CAUSE_BUILT_BY,
    CAUSE_CLEARED_BY,
    CAUSE_SHORT_OF,
    CAUSE_WALKWAY,
    CAUSE_UNPAIRED,
} DifferenceCause;

typedef struct DifferenceRegion {
    DifferenceKind kind;
    const char *body;
    Point from, to;
    uint64_t cells;
    const GameBlock *stored, *built; /* in its first cell; NULL for air */
    DifferenceCause cause;
    const Member *member; /* of the cause, or NULL */
    uint32_t order;       /* in which it was found */
} DifferenceRegion;

typedef struct Difference {
    DifferenceCounts counts;
    VEC(DifferenceRegion) regions; /* the largest first */
} Difference;

/* `built` must be for the file's stamp, and keep its owners. `stem` names a file's only region. Without `explain` there
 * are only the counts. False if a site, or the file's regions together, are too large to merge. */
bool difference_of(Arena *arena, const StoredFile *file, Str stem, const Scopes *built, bool explain,
                   Difference *difference);

/* The cells that have a block on either side. */
static inline uint64_t difference_union(const DifferenceCounts *counts) {
    return counts->structure_blocks + counts->built_blocks - counts->both_blocks;
}

#endif
