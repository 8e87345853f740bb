/* Sites: placements, and then the walkways between them. */
#ifndef PASSES_VOXELS_SITE_SITE_H
#define PASSES_VOXELS_SITE_SITE_H

#include "passes/voxels/geometry/body.h"

/* Adds the scopes of all the file's sites. */
void sites_lower(VoxelLowering *lowering);

/* What became of a Placement. */
typedef struct Placed {
    const Built *built; /* NULL if it does not stand */
    Point origin;
} Placed;

/* The second half of sites_lower. `placed` has an entry for each of the file's placements. */
void walkways_lower(VoxelLowering *lowering, const Placed *placed);

#endif
