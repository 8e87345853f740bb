#include "simulation/map/shapes.h"

#include "runtime/world/random.h"

#include <math.h>

enum { SHORE_POINTS = 360, RIPPLES = 28, SMOOTHING = 5, REGION_BOUND = 140 };

static const double SITE_RADIUS = 15, LEAST_RADIUS = 30, PATH_RADIUS = 10;

/* How far along the ray from the origin a disc reaches; 0 if the ray misses it. */
static double reach(double angle, MapPoint centre, double radius) {
    double along = centre.x * cos(angle) + centre.y * sin(angle), aside = centre.y * cos(angle) - centre.x * sin(angle);
    return fabs(aside) < radius ? along + sqrt(radius * radius - aside * aside) : 0;
}

/* The land covers every site and every path. */
static double land_radius(const CodexMap *map, double angle) {
    double radius = LEAST_RADIUS;
    for (const CodexSite *site = map->sites; site < map->sites + map->site_count; site++)
        radius = fmax(radius, reach(angle, (MapPoint){site->x, site->y}, SITE_RADIUS));
    for (const CodexPath *path = map->paths; path < map->paths + map->path_count; path++) {
        const CodexSite *a = &map->sites[path->a], *b = &map->sites[path->b];
        for (int tenth = 1; tenth < 10; tenth++) {
            MapPoint at = {a->x + (b->x - a->x) * tenth / 10, a->y + (b->y - a->y) * tenth / 10};
            radius = fmax(radius, reach(angle, at, PATH_RADIUS));
        }
    }
    return radius;
}

/* Lets each headland slope away to both sides, which fills the narrow inlets between them. */
static double sloped(const double *radii, int at) {
    double radius = 0;
    for (int step = -SHORE_POINTS / 6; step <= SHORE_POINTS / 6; step++)
        radius = fmax(radius, radii[(at + step + SHORE_POINTS) % SHORE_POINTS] - 0.035 * step * step);
    return radius;
}

MapPolygon map_shore(Arena *arena, const CodexMap *map, uint32_t seed) {
    double covering[SHORE_POINTS], radii[SHORE_POINTS], phases[RIPPLES];
    Random random = random_start(seed, "shore");
    for (int i = 0; i < RIPPLES; i++)
        phases[i] = random_unit(&random) * 2 * M_PI;
    for (int i = 0; i < SHORE_POINTS; i++)
        covering[i] = land_radius(map, 2 * M_PI * i / SHORE_POINTS);
    for (int i = 0; i < SHORE_POINTS; i++)
        radii[i] = sloped(covering, i);
    MapPolygon shore = {0};
    for (int i = 0; i < SHORE_POINTS; i++) {
        double angle = 2 * M_PI * i / SHORE_POINTS, radius = 0;
        for (int step = -SMOOTHING; step <= SMOOTHING; step++)
            radius += radii[(i + step + SHORE_POINTS) % SHORE_POINTS] / (2 * SMOOTHING + 1);
        for (int ripple = 0; ripple < RIPPLES; ripple++)
            radius += sin((2 * ripple + 5) * angle + phases[ripple]) * 3 / (ripple + 3);
        VEC_PUSH(arena, &shore, (MapPoint){radius * cos(angle), radius * sin(angle)});
    }
    return shore;
}

/* Positive on the other site's side of the line midway between the two. */
static double beyond(MapPoint point, const CodexSite *own, const CodexSite *other) {
    return (point.x - (own->x + other->x) / 2) * (other->x - own->x) +
           (point.y - (own->y + other->y) / 2) * (other->y - own->y);
}

/* One step of Sutherland and Hodgman's clipping: keeps the part of the polygon on the own site's side. */
static void clip(Arena *arena, const MapPolygon *polygon, const CodexSite *own, const CodexSite *other,
                 MapPolygon *kept) {
    kept->count = 0;
    for (uint32_t i = 0; i < polygon->count; i++) {
        MapPoint from = polygon->items[i], to = polygon->items[(i + 1) % polygon->count];
        double start = beyond(from, own, other), end = beyond(to, own, other);
        if (start <= 0)
            VEC_PUSH(arena, kept, from);
        if ((start <= 0) != (end <= 0)) {
            double share = start / (start - end);
            VEC_PUSH(arena, kept, (MapPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share});
        }
    }
}

MapPolygon map_region(Arena *arena, const CodexMap *map, size_t site) {
    MapPolygon region = {0}, spare = {0};
    for (int corner = 0; corner < 4; corner++)
        VEC_PUSH(arena, &region,
                 (MapPoint){corner == 1 || corner == 2 ? REGION_BOUND : -REGION_BOUND,
                            corner < 2 ? -REGION_BOUND : REGION_BOUND});
    for (size_t other = 0; other < map->site_count; other++) {
        clip(arena, &region, &map->sites[site], &map->sites[other], &spare);
        MapPolygon clipped = spare;
        spare = region;
        region = clipped;
    }
    return region;
}
