#include "ir/voxels/scope.h"

void scene_add(Arena *arena, Scene *scene, const Scope *scope) {
    CellBox box = scope_box(scope);
    if (scene->scopes.count)
        box = box_around(box, box_at(scene->origin, scene->size));
    scene->origin = box.low;
    scene->size = box_size(box);
    VEC_PUSH(arena, &scene->scopes, scope);
}

/* Where each entry of the part's palette is in the whole's, adding those that are new. NULL if they do not fit. */
static const uint16_t *merge_palette(Arena *arena, Structure *whole, Map *indices, const Structure *part) {
    uint16_t *translated = NEW_ARRAY(arena, uint16_t, part->palette.count);
    for (uint32_t i = 0; i < part->palette.count; i++) {
        uint32_t index = structure_palette_index(arena, whole, indices, part->palette.items[i]);
        if (index == NO_INDEX)
            return NULL;
        translated[i] = (uint16_t)index;
    }
    return translated;
}

/* Fills only the cells that are still air. A block entity goes with its block. */
static void paste_behind(Arena *arena, Structure *whole, const Structure *part, Point corner,
                         const uint16_t *translated) {
    FOR_EACH (const BlockEntity, it, part->block_entities) {
        Point at = point_add(it->at, corner);
        if (!whole->cells[structure_index(whole, at)])
            VEC_PUSH(arena, &whole->block_entities, (BlockEntity){at, it->id, it->data});
    }
    size_t from = 0;
    for (int64_t y = 0; y < part->size.y; y++) {
        for (int64_t z = 0; z < part->size.z; z++) {
            uint16_t *to = whole->cells + structure_index(whole, point_add(corner, (Point){0, y, z}));
            for (int64_t x = 0; x < part->size.x; x++) {
                uint16_t index = structure_cell(part, from++);
                if (index && !to[x])
                    to[x] = translated[index];
            }
        }
    }
}

/* The scopes are pasted from the last, so that nothing has to be taken out again. */
const Structure *scene_merge(Arena *arena, const Scene *scene) {
    if (scene->scopes.count == 1)
        return scene->scopes.items[0]->structure;
    if (box_volume(scene->size) > SCENE_CELL_LIMIT)
        return NULL;
    Structure *whole = NEW(arena, Structure);
    whole->size = scene->size;
    whole->cells = NEW_ARRAY(arena, uint16_t, structure_volume(whole));
    Map indices = {0};
    for (uint32_t i = scene->scopes.count; i-- > 0;) {
        const Scope *scope = scene->scopes.items[i];
        const uint16_t *translated = merge_palette(arena, whole, &indices, scope->structure);
        if (!translated)
            return NULL;
        paste_behind(arena, whole, scope->structure, scene_corner_of(scene, scope), translated);
    }
    FOR_EACH (const Scope *const, scope, scene->scopes)
        FOR_EACH (const Entity, entity, (*scope)->structure->entities)
            VEC_PUSH(arena, &whole->entities, entity_moved(*entity, scene_corner_of(scene, *scope)));
    structure_sort_block_entities(whole);
    structure_tidy_palette(arena, whole);
    return whole;
}

const char *scene_merge_limits(Arena *arena) {
    return str_format(arena, "a merged site can have at most %d cells and %d different blocks", SCENE_CELL_LIMIT,
                      STRUCTURE_BLOCK_LIMIT);
}

Scenes scenes_of(Arena *arena, const Scopes *scopes, bool merge_sites) {
    Scenes scenes = {0};
    Interner sites = {0};
    Map scene_of_site = {0};
    FOR_EACH (const Scope, scope, *scopes) {
        if (!scope->structure)
            continue;
        Name site = merge_sites && scope->kind != SCOPE_STRUCT ? intern(arena, &sites, scope->site) : NULL;
        uint32_t index = site ? map_get_index(&scene_of_site, site->id) : NO_INDEX;
        if (index >= scenes.count) {
            index = scenes.count;
            VEC_PUSH(arena, &scenes, (Scene){.name = site ? site->text : scope->name});
            if (site)
                map_put_index(arena, &scene_of_site, site->id, index);
        }
        scene_add(arena, &scenes.items[index], scope);
    }
    return scenes;
}

const char *scope_label(Arena *arena, const Scope *scope) {
    if (scope->kind != SCOPE_WALKWAY)
        return str_copy(arena, str_from(scope->key));
    return str_format(arena, "site::%.*s::%.*s.%.*s ↔ %.*s.%.*s", STR_ARG(scope->site), STR_ARG(scope->from.place),
                      STR_ARG(scope->from.port), STR_ARG(scope->to.place), STR_ARG(scope->to.port));
}
