#include "backends/minecraft/decompile/difference.h"

#include "backends/minecraft/decompile/decompile.h"
#include "backends/minecraft/decompile/likeness.h"

enum { REACH = 2, SPAN = 2 * REACH + 1 }; /* cells that are this near on every axis are neighbours */

typedef struct WrongCell {
    Point at;
    DifferenceKind kind;
    const GameBlock *stored, *built;
    bool gathered;
} WrongCell;

typedef struct Comparison {
    Arena *arena;
    BlockJudge judge;
    Difference *difference;
    uint32_t room; /* for more wrong cells */

    /* Of the pair of bodies in hand. Either side may be NULL. */
    const char *name;
    const Structure *stored, *built;
    const Member **owners; /* of each built cell */
    VEC(WrongCell) wrong;
    Map wrong_at;
} Comparison;

static bool holds(const Structure *structure, Point at) {
    return structure && structure_holds(structure, at);
}

/* NULL for any of the three airs, and outside. */
static const GameBlock *block_at(const Structure *structure, Point at) {
    uint16_t index = structure ? structure_cell_or_air(structure, at) : 0;
    const GameBlock *block = index ? structure->palette.items[index] : NULL;
    return block && !str_is(block->id, "cave_air") && !str_is(block->id, "void_air") ? block : NULL;
}

static const Member *owner_at(const Comparison *comparison, Point at) {
    return holds(comparison->built, at) ? comparison->owners[structure_index(comparison->built, at)] : NULL;
}

/* As the scopes are merged: a later one's block wins, and its air does not. */
static const Member **owners_of(Arena *arena, const Scene *scene, const Structure *whole) {
    const Member **owners = NEW_ARRAY(arena, const Member *, structure_volume(whole));
    FOR_EACH (const Scope *const, it, scene->scopes) {
        const Structure *part = (*it)->structure;
        Point corner = scene_corner_of(scene, *it);
        for (size_t cell = 0; cell < structure_volume(part); cell++) {
            Point at = structure_point_at(part, cell);
            size_t to = structure_index(whole, point_add(corner, at));
            if (structure_cell(part, cell) || (!structure_cell(whole, to) && !owners[to]))
                owners[to] = structure_owner(part, at);
        }
    }
    return owners;
}

/* A cell may be in either box, so it is keyed by its place in the first that holds it. */
static uint64_t key_of_cell(const Comparison *comparison, Point at) {
    if (holds(comparison->stored, at))
        return key_of_pair(1, (uint32_t)structure_index(comparison->stored, at));
    return holds(comparison->built, at) ? key_of_pair(2, (uint32_t)structure_index(comparison->built, at)) : 0;
}

static void compare_cell(Comparison *comparison, Point at, const GameBlock *stored, const GameBlock *built) {
    DifferenceCounts *counts = &comparison->difference->counts;
    Likeness likeness = stored && built ? likeness_of(&comparison->judge, stored, built) : LIKENESS_OTHER_ID;
    const Member *owner = built ? owner_at(comparison, at) : NULL;
    counts->structure_blocks += stored != NULL;
    counts->built_blocks += built != NULL;
    counts->both_blocks += stored && built;
    counts->matched += likeness != LIKENESS_OTHER_ID;
    counts->states_matched += likeness == LIKENESS_SAME;
    counts->residual += owner && member_kind_is_raw(owner->kind);
    if (likeness == LIKENESS_SAME || !comparison->room)
        return;
    DifferenceKind kind = !built                          ? DIFFERENCE_MISSING
                          : !stored                       ? DIFFERENCE_EXTRA
                          : likeness == LIKENESS_OTHER_ID ? DIFFERENCE_REPLACED
                                                          : DIFFERENCE_STATE;
    comparison->room--;
    map_put_index(comparison->arena, &comparison->wrong_at, key_of_cell(comparison, at), comparison->wrong.count);
    VEC_PUSH(comparison->arena, &comparison->wrong, (WrongCell){at, kind, stored, built, false});
}

static Point neighbour(Point at, int number) {
    return point_add(at, (Point){number % SPAN - REACH, number / SPAN / SPAN - REACH, number / SPAN % SPAN - REACH});
}

static bool same_id(const GameBlock *a, const GameBlock *b) {
    return a && b ? str_equal(block_full_id(a), block_full_id(b)) : a == b;
}

/* The member that built the nearest block of the id that is missing. */
static const Member *nearest_builder(const Comparison *comparison, const WrongCell *cell) {
    const Member *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0; i < SPAN * SPAN * SPAN; i++) {
        Point at = neighbour(cell->at, i), away = point_subtract(at, cell->at);
        int64_t distance = away.x * away.x + away.y * away.y + away.z * away.z;
        if (distance < least && owner_at(comparison, at) && same_id(block_at(comparison->built, at), cell->stored)) {
            nearest = owner_at(comparison, at);
            least = distance;
        }
    }
    return nearest;
}

static void find_cause(const Comparison *comparison, const WrongCell *cell, DifferenceRegion *region) {
    region->member = owner_at(comparison, cell->at);
    if (!comparison->stored || !comparison->built) {
        region->member = NULL;
        region->cause = CAUSE_UNPAIRED;
    } else if (cell->built) {
        region->cause = region->member ? CAUSE_BUILT_BY : CAUSE_WALKWAY;
    } else if (region->member) {
        region->cause = CAUSE_CLEARED_BY;
    } else {
        region->member = nearest_builder(comparison, cell);
        region->cause = region->member ? CAUSE_SHORT_OF : CAUSE_NO_MEMBER;
    }
}

/* A flood fill over the neighbours that are wrong in the same way. The first cell that has a cause gives the region's.
 */
static void gather_region(Comparison *comparison, WrongCell *first, WrongCell **queue) {
    Difference *difference = comparison->difference;
    DifferenceRegion region = {first->kind, comparison->name, first->at,    first->at,
                               1,           first->stored,    first->built, .order = difference->regions.count};
    first->gathered = true;
    queue[0] = first;
    for (uint64_t head = 0; head < region.cells; head++) {
        Point at = queue[head]->at;
        region.from = point_least(region.from, at);
        region.to = point_most(region.to, at);
        if (region.cause == CAUSE_NO_MEMBER)
            find_cause(comparison, queue[head], &region);
        for (int i = 0; i < SPAN * SPAN * SPAN; i++) {
            uint32_t index = map_get_index(&comparison->wrong_at, key_of_cell(comparison, neighbour(at, i)));
            WrongCell *other = index == NO_INDEX ? NULL : &comparison->wrong.items[index];
            if (other && !other->gathered && other->kind == first->kind && same_id(other->stored, first->stored) &&
                same_id(other->built, first->built)) {
                other->gathered = true;
                queue[region.cells++] = other;
            }
        }
    }
    VEC_PUSH(comparison->arena, &difference->regions, region);
}

static bool compare_bodies(Comparison *comparison, const char *name, const Structure *stored, const Scene *scene) {
    Arena scratch = arena_child(comparison->arena);
    const Structure *built = scene ? scene_merge(&scratch, scene) : NULL;
    comparison->name = name;
    comparison->stored = stored;
    comparison->built = built;
    comparison->owners = built ? owners_of(&scratch, scene, built) : NULL;
    comparison->wrong.count = 0;
    comparison->wrong_at = (Map){0};
    for (size_t cell = 0; stored && cell < structure_volume(stored); cell++) {
        Point at = structure_cell(stored, cell) ? structure_point_at(stored, cell) : (Point){-1, 0, 0};
        if (block_at(stored, at))
            compare_cell(comparison, at, block_at(stored, at), block_at(built, at));
    }
    for (size_t cell = 0; built && cell < structure_volume(built); cell++) {
        Point at = structure_cell(built, cell) ? structure_point_at(built, cell) : (Point){-1, 0, 0};
        if (block_at(built, at) && !block_at(stored, at))
            compare_cell(comparison, at, NULL, block_at(built, at));
    }
    WrongCell **queue = NEW_ARRAY(&scratch, WrongCell *, comparison->wrong.count);
    FOR_EACH (WrongCell, cell, comparison->wrong)
        if (!cell->gathered)
            gather_region(comparison, cell, queue);
    arena_free(&scratch);
    return built || !scene;
}

static const Structure *merge_regions(Arena *arena, const StoredFile *file) {
    Scene scene = {0};
    FOR_EACH (const StoredRegion, region, file->regions) {
        Scope *scope = NEW(arena, Scope);
        *scope = (Scope){.structure = &region->structure, .origin = region->origin};
        scene_add(arena, &scene, scope);
    }
    return scene_merge(arena, &scene);
}

static bool compare_by_name(Comparison *comparison, const StoredFile *file, Str stem, Scenes scenes) {
    const char **names = draft_region_names(comparison->arena, file, stem);
    bool *paired = NEW_ARRAY(comparison->arena, bool, file->regions.count);
    bool fits = true;
    FOR_EACH (const Scene, scene, scenes) {
        uint32_t i = 0;
        while (i < file->regions.count &&
               (paired[i] || (strcmp(names[i], scene->name) != 0 && !str_is(file->regions.items[i].name, scene->name))))
            i++;
        if (i < file->regions.count)
            paired[i] = true;
        fits = fits && compare_bodies(comparison, scene->name,
                                      i < file->regions.count ? &file->regions.items[i].structure : NULL, scene);
    }
    for (uint32_t i = 0; i < file->regions.count; i++)
        if (!paired[i])
            compare_bodies(comparison, names[i], &file->regions.items[i].structure, NULL);
    return fits;
}

static int compare_regions(const void *left, const void *right) {
    const DifferenceRegion *a = left, *b = right;
    return a->cells != b->cells ? COMPARE(b->cells, a->cells) : COMPARE(a->order, b->order);
}

bool difference_of(Arena *arena, const StoredFile *file, Str stem, const Scopes *built, bool explain,
                   Difference *difference) {
    *difference = (Difference){0};
    Comparison comparison = {.arena = arena,
                             .judge = {.arena = arena, .target = file->stamp, .lenient = true},
                             .difference = difference,
                             .room = explain ? DIFFERENCE_CELL_LIMIT : 0};
    Scenes scenes = scenes_of(arena, built, true);
    const Structure *whole = scenes.count == 1 ? merge_regions(arena, file) : NULL;
    bool fits = scenes.count == 1 ? whole && compare_bodies(&comparison, scenes.items->name, whole, scenes.items)
                                  : compare_by_name(&comparison, file, stem, scenes);
    VEC_SORT(difference->regions, compare_regions);
    return fits;
}
