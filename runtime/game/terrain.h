/* Generating an island's map from a seed: sites on a disc, a location type for each, and the paths between them.
 *
 * Every step draws and rounds in a fixed order, so that a seed names one island for good. */
#ifndef RUNTIME_GAME_TERRAIN_H
#define RUNTIME_GAME_TERRAIN_H

#include "runtime/format/image.h"

#include <math.h>

enum {
    TERRAIN_RADIUS = 100,
    TERRAIN_SITE_LIMIT = 1000,
    TERRAIN_OCTAVE_LIMIT = 64,
};

typedef struct TerrainSite {
    double x, y;
    double *values;   /* one for each of the image's axes */
    uint32_t type;    /* in Image.location_types */
    uint32_t variant; /* in that type's variants, or NO_INDEX */
    uint32_t ordinal; /* from 1, where the type has several sites and no variant was left for this one; else 0 */
} TerrainSite;

typedef struct TerrainEdge {
    uint32_t a, b; /* sites, with `a` below `b` */
    double length, minutes;
} TerrainEdge;

typedef VEC(TerrainEdge) TerrainEdges;

typedef struct Terrain {
    Arena *arena;
    const Image *image;
    const ImageScope *scope;
    uint32_t seed;
    VEC(TerrainSite) sites;
    uint32_t ring; /* the first so many sites are the coast */
    TerrainEdges edges;
    IndexList *edges_at; /* for each site, its edges in the order they were kept */
} Terrain;

/* The scope that a new game is played in; NULL if the image has none of that name. */
const ImageScope *terrain_island_scope(const Image *image);

/* NULL on success; otherwise what is wrong with the scope. Both the terrain and the message live in the arena. */
const char *terrain_generate(Arena *arena, const Image *image, const ImageScope *scope, uint32_t seed,
                             Terrain *terrain);

/* The site where a game begins: a beach if there is one, as near as may be to what the first days need. */
uint32_t terrain_starting_site(const Terrain *terrain);

/* The steps of generating, in order. */
void terrain_place_sites(Terrain *terrain);
void terrain_sample_axes(Terrain *terrain);
const char *terrain_choose_types(Terrain *terrain);
void terrain_connect_sites(Terrain *terrain);
void terrain_deal_variants(Terrain *terrain);

/* Halves go up, also below zero. */
static inline double terrain_round(double value) {
    return floor(value + 0.5);
}

static inline uint32_t terrain_other_end(const TerrainEdge *edge, uint32_t site) {
    return edge->a == site ? edge->b : edge->a;
}

static inline double terrain_distance(const TerrainSite *a, const TerrainSite *b) {
    double dx = a->x - b->x, dy = a->y - b->y;
    return sqrt(dx * dx + dy * dy);
}

#endif
