/* A terrain as the public header shows it. */
#include "runtime/game/map.h"

#include "runtime/image/loaded.h"

#include <stdio.h>

static CodexSite show_site(const Terrain *terrain, uint32_t index) {
    const Image *image = terrain->image;
    const TerrainSite *site = &terrain->sites.items[index];
    const ImageLocationType *type = &image->location_types.items[site->type];
    return (CodexSite){
        .type = image_string(image, type->name).data,
        .variant = site->variant == NO_INDEX ? NULL : image_string(image, type->variants.items[site->variant].id).data,
        .ordinal = site->ordinal,
        .object_type = image_string(image, image->types.items[type->type].name).data,
        .x = site->x,
        .y = site->y,
        .on_coast = index < terrain->ring,
        .values = site->values,
    };
}

static CodexMap show_terrain(const Terrain *terrain) {
    const Image *image = terrain->image;
    CodexSite *sites = NEW_ARRAY(terrain->arena, CodexSite, terrain->sites.count);
    CodexPath *paths = NEW_ARRAY(terrain->arena, CodexPath, terrain->edges.count);
    const char **axes = NEW_ARRAY(terrain->arena, const char *, image->axes.count);
    for (uint32_t i = 0; i < terrain->sites.count; i++)
        sites[i] = show_site(terrain, i);
    for (uint32_t i = 0; i < terrain->edges.count; i++)
        paths[i] = (CodexPath){terrain->edges.items[i].a, terrain->edges.items[i].b, terrain->edges.items[i].minutes};
    for (uint32_t i = 0; i < image->axes.count; i++)
        axes[i] = image_string(image, image->axes.items[i].name).data;
    return (CodexMap){.sites = sites,
                      .paths = paths,
                      .axes = axes,
                      .site_count = terrain->sites.count,
                      .path_count = terrain->edges.count,
                      .axis_count = image->axes.count,
                      .start = terrain_starting_site(terrain),
                      .diameter = terrain->scope->elevation_axis == NO_INDEX ? 0 : terrain->scope->diameter};
}

static const char *generate(GeneratedMap *map, const Image *image, uint32_t seed) {
    const ImageScope *scope = terrain_island_scope(image);
    if (!scope)
        return "the world has no `island` under `generation_scopes`";
    const char *problem = terrain_generate(&map->arena, image, scope, seed, &map->terrain);
    if (!problem)
        map->shown = show_terrain(&map->terrain);
    return problem;
}

static const char *generate_guarded(GeneratedMap *map, const Image *image, uint32_t seed) {
    jmp_buf exhausted;
    map->arena.on_exhausted = &exhausted;
    if (setjmp(exhausted) != 0) {
        map->arena.on_exhausted = NULL;
        return "there is not enough memory";
    }
    const char *problem = generate(map, image, seed);
    map->arena.on_exhausted = NULL;
    return problem;
}

CodexMap *codex_map_generate(const CodexImage *image, uint32_t seed, char *problem) {
    GeneratedMap *map = calloc(1, sizeof *map);
    const char *failure = map ? generate_guarded(map, &image->image, seed) : "there is not enough memory";
    if (!failure)
        return &map->shown;
    if (problem)
        snprintf(problem, CODEX_PROBLEM_SIZE, "%s", failure);
    codex_map_free((CodexMap *)map);
    return NULL;
}

void codex_map_free(CodexMap *map) {
    if (map)
        arena_free(&((GeneratedMap *)map)->arena);
    free(map);
}
