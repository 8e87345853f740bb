/* Finding the way for a walkway, among the cells of a site at y = 0. */
#ifndef PASSES_VOXELS_SITE_ROUTE_H
#define PASSES_VOXELS_SITE_ROUTE_H

#include "ir/voxels/structure.h"
#include "support/map.h"

enum { ROUTE_AREA_LIMIT = LOWER_WHEN_FUZZED(4000000) };

/* An area is a box in that plane. */
bool area_is_too_large(CellBox area);

/* The blocked cells of a site, which may be far apart. A zeroed one has none. */
typedef struct Ground {
    Map tiles;
    CellBox bounds; /* once there are any */
} Ground;

/* Blocks the cells where a row of the structure, counted from its lowest, is not air. */
void ground_add(Arena *arena, Ground *ground, const Structure *structure, int64_t row, Point origin);

bool ground_is_blocked(const Ground *ground, Point at);

/* What that costs, in cells, for a structure of this size. A thin one counts as the tiles that it needs. */
uint64_t ground_effort(Point size);

typedef struct RouteStep {
    uint32_t cell, turns, order;
    uint8_t heading, earlier_heading;
} RouteStep;

typedef VEC(RouteStep) RouteSteps;

/* Memory that searches reuse, and the last result. Start with `Router router = {.arena = arena};`. */
typedef struct Router {
    Arena *arena;
    VEC(Point) path;  /* the cells to lay */
    uint32_t skipped; /* the blocked cells that were left out of it */
    uint64_t effort;  /* roughly, the cells that were looked at */

    uint16_t *marks;
    size_t mark_capacity;
    VEC(uint32_t) marked;
    RouteSteps front, queued[2]; /* the next front: the steps that go straight on, and those that turn */
} Router;

typedef enum RouteOutcome {
    ROUTE_FOUND,
    ROUTE_END_BLOCKED, /* in these three, the path is the L without its blocked cells */
    ROUTE_TOO_LARGE,
    ROUTE_NO_WAY,
} RouteOutcome;

/* Takes the L, along x and then z, if that is free; or else the shortest way, and of those the one with the fewest
 * turns. The area between the ends must not be too large. */
RouteOutcome route_find(Router *router, const Ground *ground, Point from, Point to);

#endif
