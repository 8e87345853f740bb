/* Sites: placements, and then the walkways between them. */
#ifndef BACKENDS_MINECRAFT_SITE_SITE_H
#define BACKENDS_MINECRAFT_SITE_SITE_H

#include "backends/minecraft/geometry/body.h"

/* Adds the scopes of all the file's sites. */
void sites_lower(Lowering *lowering);

/* What became of a Placement. */
typedef struct Placed {
    const Built *built; /* NULL if it does not stand */
    Point origin;
} Placed;

/* The second half of sites_lower. `placed` has an entry for each of the file's placements. */
void walkways_lower(Lowering *lowering, const Placed *placed);

#endif
