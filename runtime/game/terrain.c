#include "runtime/game/terrain.h"
#include "support/tables/engine_names.h"

const ImageScope *terrain_island_scope(const Image *image) {
    FOR_EACH (const ImageScope, scope, image->scopes)
        if (str_is(image_string(image, scope->name), engine_names[ENGINE_ISLAND]))
            return scope;
    return NULL;
}

static const char *check_limits(const Terrain *terrain) {
    const ImageScope *scope = terrain->scope;
    if (scope->min_sites < 1 || scope->min_sites > scope->max_sites || scope->max_sites > TERRAIN_SITE_LIMIT)
        return str_format(terrain->arena, "`site_count` must lie between 1 and %d", TERRAIN_SITE_LIMIT);
    FOR_EACH (const ImageAxis, axis, terrain->image->axes)
        FOR_EACH (const ImageLayer, layer, axis->layers)
            if (layer->noise && layer->octaves > TERRAIN_OCTAVE_LIMIT)
                return str_format(terrain->arena, "the axis `%s` has more than %d octaves of noise",
                                  image_string(terrain->image, axis->name).data, TERRAIN_OCTAVE_LIMIT);
    return NULL;
}

const char *terrain_generate(Arena *arena, const Image *image, const ImageScope *scope, uint32_t seed,
                             Terrain *terrain) {
    *terrain = (Terrain){.arena = arena, .image = image, .scope = scope, .seed = seed};
    const char *problem = check_limits(terrain);
    if (problem)
        return problem;
    terrain_place_sites(terrain);
    terrain_sample_axes(terrain);
    problem = terrain_choose_types(terrain);
    if (problem)
        return problem;
    terrain_connect_sites(terrain);
    terrain_deal_variants(terrain);
    return NULL;
}
