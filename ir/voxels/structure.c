#include "ir/voxels/structure.h"

#include "ir/voxels/spelling.h"

static void *with_room_below(Arena *arena, const void *cells, size_t count, size_t added, size_t size) {
    char *moved = arena_alloc_array(arena, count + added, size);
    memcpy(moved + added * size, cells, count * size);
    return moved;
}

void structure_lift(Arena *arena, Structure *structure, int64_t rows) {
    size_t count = structure_volume(structure), added = structure_index(structure, (Point){0, rows, 0});
    structure->cells = with_room_below(arena, structure->cells, count, added, sizeof *structure->cells);
    if (structure->owners)
        structure->owners = with_room_below(arena, structure->owners, count, added, sizeof *structure->owners);
    structure->size.y += rows;
    structure->lift += rows;
    FOR_EACH (BlockEntity, it, structure->block_entities)
        it->at.y += rows;
    FOR_EACH (Entity, it, structure->entities)
        *it = entity_moved(*it, (Point){0, rows, 0});
    FOR_EACH (StructurePort, port, structure->ports)
        port->at.y += rows;
    FOR_EACH (int64_t, floor, structure->floors)
        *floor += rows;
}

void structure_add_port(Arena *arena, Structure *structure, StructurePort port) {
    map_put_index(arena, &structure->port_of_member, key_of_pointer(port.member), structure->ports.count);
    VEC_PUSH(arena, &structure->ports, port);
}

const Point *structure_port(const Structure *structure, const struct Member *member) {
    uint32_t index = map_get_index(&structure->port_of_member, key_of_pointer(member));
    return index == NO_INDEX ? NULL : &structure->ports.items[index].at;
}

const struct Member *structure_owner(const Structure *structure, Point at) {
    uint32_t owner = structure->owners ? structure->owners[structure_index(structure, at)] : 0;
    return owner ? structure->members.items[owner - 1] : NULL;
}

bool block_is_half_a_chest(const GameBlock *block) {
    Str type = block_state(block, "type");
    return str_is(type, "left") || str_is(type, "right");
}

/* The half called `left` has the other a quarter turn clockwise from where it faces. */
bool structure_other_half(const Structure *structure, Point at, Point *other) {
    const GameBlock *chest = structure->palette.items[structure->cells[structure_index(structure, at)]];
    Str facing = block_state(chest, "facing");
    bool is_left = str_is(block_state(chest, "type"), "left");
    Point step = str_is(facing, "south")  ? (Point){-1, 0, 0}
                 : str_is(facing, "east") ? (Point){0, 0, 1}
                 : str_is(facing, "west") ? (Point){0, 0, -1}
                                          : (Point){1, 0, 0};
    *other = (is_left ? point_add : point_subtract)(at, step);
    if (!structure_holds(structure, *other))
        return false;
    const GameBlock *half = structure->palette.items[structure->cells[structure_index(structure, *other)]];
    return str_equal(half->id, chest->id) && str_is(block_state(half, "type"), is_left ? "right" : "left");
}

/* The rules of 2026.10, whose blocks are not `complete`, say nothing of these. */
static void add_lone_halves(Arena *arena, const Structure *structure, LostStates *lost) {
    bool *suspect = NEW_ARRAY(arena, bool, structure->palette.count);
    uint32_t suspects = 0;
    for (uint32_t i = 0; i < structure->palette.count; i++) {
        const GameBlock *block = structure->palette.items[i];
        suspects += suspect[i] = block->bedrock->complete && block_is_half_a_chest(block);
    }
    for (size_t cell = 0; suspects && cell < structure_volume(structure); cell++) {
        uint16_t index = structure->cells[cell];
        if (!suspect[index] || structure_other_half(structure, structure_cell_at(structure, cell), &(Point){0}))
            continue;
        FOR_EACH (const BlockState, state, structure->palette.items[index]->states)
            if (str_is(state->name, "type"))
                VEC_PUSH(arena, lost, (LostState){structure->palette.items[index], state});
        suspect[index] = false;
        suspects--;
    }
}

LostStates structure_lost_states(Arena *arena, const Structure *structure) {
    LostStates lost = {0};
    if (!structure->palette.items[0]->bedrock)
        return lost;
    FOR_EACH (const GameBlock *const, block, structure->palette)
        if ((*block)->bedrock->dropped)
            VEC_PUSH(arena, &lost, (LostState){*block, (*block)->bedrock->dropped});
    FOR_EACH (const LostState, it, structure->lost_joins)
        VEC_PUSH(arena, &lost, *it);
    add_lone_halves(arena, structure, &lost);
    return lost;
}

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

static void paste_entities(Arena *arena, Structure *whole, const Structure *part, Point corner) {
    FOR_EACH (const BlockEntity, it, part->block_entities)
        VEC_PUSH(arena, &whole->block_entities, (BlockEntity){point_add(it->at, corner), it->id, it->data});
    FOR_EACH (const Entity, it, part->entities)
        VEC_PUSH(arena, &whole->entities, entity_moved(*it, corner));
}

/* A block entity goes with its block, where a later scope puts another there. */
static void drop_covered(Structure *whole, const Structure *part, Point corner) {
    uint32_t kept = 0;
    FOR_EACH (const BlockEntity, it, whole->block_entities) {
        Point at = point_subtract(it->at, corner);
        if (!structure_holds(part, at) || !part->cells[structure_index(part, at)])
            whole->block_entities.items[kept++] = *it;
    }
    whole->block_entities.count = kept;
}

static int compare_block_entities(const void *left, const void *right) {
    Point a = ((const BlockEntity *)left)->at, b = ((const BlockEntity *)right)->at;
    return a.y != b.y ? COMPARE(a.y, b.y) : a.z != b.z ? COMPARE(a.z, b.z) : COMPARE(a.x, b.x);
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
        drop_covered(whole, (*it)->structure, corner);
        paste_entities(arena, whole, (*it)->structure, corner);
    }
    VEC_SORT(whole->block_entities, compare_block_entities);
    structure_tidy_palette(arena, whole);
    return whole;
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
