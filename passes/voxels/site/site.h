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
    const Structure *structure; /* the built one, or what is left of it as a wing */
} Placed;

/* wings.c. What is left of a wing where it meets the building that it is joined to. */
const Structure *wing_trim(VoxelLowering *lowering, const Placed *wing, const Placed *host, Span row);

/* neighbours.c: the boxes of the places of all sites, in a grid for finding those near a cell. */
typedef struct Neighbours {
    VoxelLowering *lowering;
    const Placed *placed;
    Map tiles;
} Neighbours;

/* Enters the places that stand, and reports those that overlap. */
Neighbours neighbours_of(VoxelLowering *lowering, const Placed *placed);

/* A place of the connection's site whose box holds the cell, and which its walkway has no business in; or NULL. */
const Placement *neighbours_third_at(Neighbours *neighbours, const Connection *connection, Point cell);

/* left_out.c. Marks the air of each scope of a site as left out where another has a block. */
void scopes_leave_out_air(VoxelLowering *lowering);

/* The second half of sites_lower. `placed` has an entry for each of the file's placements, and
 * `neighbours` is NULL under the old rules. */
void walkways_lower(VoxelLowering *lowering, const Placed *placed, Neighbours *neighbours);

#endif
