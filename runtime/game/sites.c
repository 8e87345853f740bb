/* Where the sites lie, and each one's value on each axis. */
#include "runtime/game/terrain.h"
#include "runtime/world/random.h"
#include "support/portable_math.h"
#include "support/tables/engine_names.h"

enum { INTERIOR_TRIES = 10 };

static TerrainSite site_at(double angle, double radius) {
    return (TerrainSite){
        .x = radius * portable_cos(angle), .y = radius * portable_sin(angle), .type = NO_INDEX, .variant = NO_INDEX};
}

static double distance_to_nearest(const Terrain *terrain, const TerrainSite *site) {
    double nearest = INFINITY;
    FOR_EACH (const TerrainSite, other, terrain->sites)
        nearest = fmin(nearest, terrain_distance(site, other));
    return nearest;
}

/* Best-candidate sampling: of several tries, the one that is farthest from every other site. */
static TerrainSite interior_site(const Terrain *terrain, Random *random) {
    TerrainSite best = {0};
    double best_room = 0;
    for (int i = 0; i < INTERIOR_TRIES; i++) {
        double angle = random_unit(random) * 2 * M_PI;
        double radius =
            TERRAIN_RADIUS * 0.75 * portable_pow(random_unit(random), 0.5 + terrain->scope->interior_bias * 0.5);
        TerrainSite site = site_at(angle, radius);
        double room = distance_to_nearest(terrain, &site);
        if (i == 0 || room > best_room) {
            best = site;
            best_room = room;
        }
    }
    return best;
}

void terrain_place_sites(Terrain *terrain) {
    Random random = random_start(terrain->seed, "sites");
    double total = random_int(&random, terrain->scope->min_sites, terrain->scope->max_sites + 1.0);
    double ring = fmax(0, fmin(fmin(fmax(terrain_round(total * 0.35), 4), 7), total - 3));
    double turn = random_unit(&random) * 2 * M_PI;
    terrain->ring = (uint32_t)ring;
    for (uint32_t i = 0; i < terrain->ring; i++) {
        double angle = turn + (2 * M_PI / ring) * (i + (random_unit(&random) - 0.5) * 0.6);
        double radius = TERRAIN_RADIUS * (0.85 + random_unit(&random) * (0.95 - 0.85));
        VEC_PUSH(terrain->arena, &terrain->sites, site_at(angle, radius));
    }
    while (terrain->sites.count < total) {
        TerrainSite site = interior_site(terrain, &random);
        VEC_PUSH(terrain->arena, &terrain->sites, site);
    }
}

/* A whole number modulo 2^32. */
static uint32_t wrapped(double whole) {
    return isfinite(whole) ? (uint32_t)(int64_t)fmod(whole, 0x1p32) : 0;
}

static double lattice_value(uint32_t seed, uint32_t i, uint32_t j) {
    uint32_t hash = seed * 374761393U + i * 668265263U + j * 2246822519U;
    hash = (hash ^ (hash >> 13)) * 1274126177U;
    return (hash ^ (hash >> 16)) * 0x1p-32;
}

static double ease_between(double a, double b, double t) {
    return a + (b - a) * (t * t * (3 - 2 * t));
}

/* Random values at the points of a square lattice, eased into each other with the smoothstep curve. */
static double value_noise(uint32_t seed, double x, double y) {
    uint32_t i = wrapped(floor(x)), j = wrapped(floor(y));
    double across = x - floor(x);
    double low = ease_between(lattice_value(seed, i, j), lattice_value(seed, i + 1, j), across);
    double high = ease_between(lattice_value(seed, i, j + 1), lattice_value(seed, i + 1, j + 1), across);
    return ease_between(low, high, y - floor(y));
}

/* Either nearness to the centre, or fractal noise: each octave has twice the frequency and half the weight. */
static double sample_layer(const Terrain *terrain, const ImageLayer *layer, const TerrainSite *site) {
    if (!layer->noise)
        return 1 - fmin(1, terrain_distance(site, &(TerrainSite){0}) / TERRAIN_RADIUS);
    double sum = 0, weights = 0;
    for (int octave = 0; octave < layer->octaves; octave++) {
        uint32_t seed = terrain->seed + wrapped(layer->seed_offset) + 101 * (uint32_t)octave;
        double frequency = ldexp(layer->frequency, octave), weight = ldexp(1, -octave);
        sum += weight * value_noise(seed, site->x / TERRAIN_RADIUS * frequency, site->y / TERRAIN_RADIUS * frequency);
        weights += weight;
    }
    return weights > 0 ? sum / weights : 0;
}

static double sample_axis(const Terrain *terrain, const ImageAxis *axis, const TerrainSite *site) {
    double sum = 0, weights = 0;
    FOR_EACH (const ImageLayer, layer, axis->layers) {
        sum += layer->weight * sample_layer(terrain, layer, site);
        weights += layer->weight;
    }
    return weights > 0 ? sum / weights : 0;
}

static void fill_axis(Terrain *terrain, uint32_t index) {
    const ImageAxis *axis = &terrain->image->axes.items[index];
    double lowest = INFINITY, highest = -INFINITY;
    FOR_EACH (TerrainSite, site, terrain->sites) {
        site->values[index] = sample_axis(terrain, axis, site);
        lowest = fmin(lowest, site->values[index]);
        highest = fmax(highest, site->values[index]);
    }
    FOR_EACH (TerrainSite, site, terrain->sites) {
        double sample = site->values[index];
        if (axis->stretch)
            sample = highest > lowest ? (sample - lowest) / (highest - lowest) : 0;
        double value = axis->min + terrain_round(sample * (axis->max - axis->min));
        site->values[index] = fmin(fmax(value, axis->min), axis->max);
    }
    if (terrain->scope->hull_coast &&
        str_is(image_string(terrain->image, axis->name), engine_names[ENGINE_COASTAL_DISTANCE]))
        for (uint32_t i = 0; i < terrain->ring; i++)
            terrain->sites.items[i].values[index] =
                fmin(terrain->sites.items[i].values[index], terrain->scope->coast_band);
}

void terrain_sample_axes(Terrain *terrain) {
    FOR_EACH (TerrainSite, site, terrain->sites)
        site->values = NEW_ARRAY(terrain->arena, double, terrain->image->axes.count);
    for (uint32_t i = 0; i < terrain->image->axes.count; i++)
        fill_axis(terrain, i);
}
