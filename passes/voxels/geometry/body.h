/* Building one struct, or one def with one theme. */
#ifndef PASSES_VOXELS_GEOMETRY_BODY_H
#define PASSES_VOXELS_GEOMETRY_BODY_H

#include "passes/voxels/lowering.h"

typedef struct Built {
    const Structure *structure; /* NULL if it could not be built */
    Point size;                 /* that it has, or would have had */
    DiagCode too_large;         /* W_STRUCTURE_TOO_LARGE, W_PALETTE_TOO_LARGE or NO_CODE */
    int64_t overhang;
} Built;

/* Reports all that it finds but `too_large`, which belongs to whoever asked for the body. `theme` may be NULL.
 * The finished structure is turned clockwise by `turns` quarters. */
Built body_build(VoxelLowering *lowering, const Body *body, const Theme *theme, unsigned turns);

/* Reports `too_large`, if it is set. */
void body_report_size(VoxelLowering *lowering, const Built *built, Span span);

#endif
