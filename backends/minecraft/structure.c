#include "backends/minecraft/structure.h"

#include "support/map.h"

uint64_t *structure_count(Arena *arena, const Structure *structure) {
    uint64_t *counts = NEW_ARRAY(arena, uint64_t, structure->palette.count);
    size_t volume = structure_volume(structure);
    uint64_t solid = 0;
    for (size_t i = 0; i < volume; i++) {
        if (structure->cells[i]) {
            counts[structure->cells[i]]++;
            solid++;
        }
    }
    counts[0] = volume - solid;
    return counts;
}

typedef struct Entry {
    const GameBlock *block;
    uint32_t old_index;
} Entry;

static int compare_entries(const void *a, const void *b) {
    return block_compare(((const Entry *)a)->block, ((const Entry *)b)->block);
}

void structure_tidy_palette(Arena *arena, Structure *structure) {
    const uint64_t *counts = structure_count(arena, structure);
    VEC(Entry) present = {0};
    for (uint32_t i = 1; i < structure->palette.count; i++)
        if (counts[i])
            VEC_PUSH(arena, &present, (Entry){structure->palette.items[i], i});
    VEC_SORT(present, compare_entries);

    uint16_t *new_index = NEW_ARRAY(arena, uint16_t, structure->palette.count);
    structure->palette.count = 1;
    FOR_EACH (const Entry, entry, present) {
        new_index[entry->old_index] = (uint16_t)structure->palette.count;
        structure->palette.items[structure->palette.count++] = entry->block;
    }
    size_t volume = structure_volume(structure);
    for (size_t i = 0; i < volume; i++)
        if (structure->cells[i])
            structure->cells[i] = new_index[structure->cells[i]];
}

void scene_add(Arena *arena, Scene *scene, const Scope *scope) {
    Point low = scope->origin;
    Point high = point_add(low, scope->structure->size);
    if (scene->scopes.count) {
        Point end = point_add(scene->origin, scene->size);
        low = (Point){MIN(low.x, scene->origin.x), MIN(low.y, scene->origin.y), MIN(low.z, scene->origin.z)};
        high = (Point){MAX(high.x, end.x), MAX(high.y, end.y), MAX(high.z, end.z)};
    }
    scene->origin = low;
    scene->size = (Point){high.x - low.x, high.y - low.y, high.z - low.z};
    VEC_PUSH(arena, &scene->scopes, scope);
}

/* Where each entry of the part's palette is in the whole's, adding those that are new. NULL if they do not fit. */
static const uint16_t *merge_palette(Arena *arena, Structure *whole, Map *indices, const Structure *part) {
    uint16_t *translated = NEW_ARRAY(arena, uint16_t, part->palette.count);
    for (uint32_t i = 0; i < part->palette.count; i++) {
        const GameBlock *block = part->palette.items[i];
        if (map_get_index(indices, block->number) == NO_INDEX) {
            if (whole->palette.count > STRUCTURE_BLOCK_LIMIT)
                return NULL;
            map_put_index(arena, indices, block->number, whole->palette.count);
            VEC_PUSH(arena, &whole->palette, block);
        }
        translated[i] = (uint16_t)map_get_index(indices, block->number);
    }
    return translated;
}

static void paste(Structure *whole, const Structure *part, Point corner, const uint16_t *translated) {
    const uint16_t *from = part->cells;
    for (int64_t y = 0; y < part->size.y; y++) {
        for (int64_t z = 0; z < part->size.z; z++) {
            uint16_t *to = whole->cells + structure_index(whole, point_add(corner, (Point){0, y, z}));
            for (int64_t x = 0; x < part->size.x; x++, from++)
                if (*from)
                    to[x] = translated[*from];
        }
    }
}

const Structure *scene_merge(Arena *arena, const Scene *scene) {
    if (scene->scopes.count == 1)
        return scene->scopes.items[0]->structure;
    if (box_volume(scene->size) > SCENE_CELL_LIMIT)
        return NULL;
    Structure *whole = NEW(arena, Structure);
    whole->size = scene->size;
    whole->cells = NEW_ARRAY(arena, uint16_t, structure_volume(whole));
    Map indices = {0};
    FOR_EACH (const Scope *const, it, scene->scopes) {
        const uint16_t *translated = merge_palette(arena, whole, &indices, (*it)->structure);
        if (!translated)
            return NULL;
        Point corner = point_add((*it)->origin, (Point){-scene->origin.x, -scene->origin.y, -scene->origin.z});
        paste(whole, (*it)->structure, corner, translated);
    }
    structure_tidy_palette(arena, whole);
    return whole;
}
