/* The geometry that a picture of the island adds to its sites. None of it matters to a game. */
#ifndef SIMULATION_MAP_SHAPES_H
#define SIMULATION_MAP_SHAPES_H

#include "runtime/codexrt.h"
#include "support/vec.h"

typedef struct MapPoint {
    double x, y;
} MapPoint;

typedef VEC(MapPoint) MapPolygon;

/* A shore that passes a little outside the outermost sites. The seed shapes its bays. */
MapPolygon map_shore(Arena *arena, const CodexMap *map, uint32_t seed);

/* The site's Voronoi cell: the land that is nearer to it than to any other, before the shore cuts it. */
MapPolygon map_region(Arena *arena, const CodexMap *map, size_t site);

#endif
