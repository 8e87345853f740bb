#include "backends/minecraft/bill.h"

static uint32_t stack_size_of(Str id) {
    if (str_ends_with(id, "_bed") || str_ends_with(id, ":bed") || str_ends_with(id, "shulker_box") ||
        str_ends_with(id, ":cake"))
        return 1;
    return str_ends_with(id, "_sign") || str_ends_with(id, "_banner") || str_ends_with(id, ":armor_stand") ? 16 : 64;
}

typedef struct Tally {
    Arena *arena;
    Interner ids; /* in the order of the lines */
    Bill bill;
} Tally;

static BillLine *line_for(Tally *tally, Str full_id) {
    Name id = intern(tally->arena, &tally->ids, full_id);
    if (id->id == tally->bill.count)
        VEC_PUSH(tally->arena, &tally->bill, (BillLine){.id = name_str(id), .stack_size = stack_size_of(full_id)});
    return &tally->bill.items[id->id];
}

static void add_structure(Tally *tally, Arena *scratch, const Structure *structure) {
    const uint64_t *counts = structure_count(scratch, structure);
    FOR_EACH (const Entity, entity, structure->entities)
        line_for(tally, entity->id)->count++;
    for (uint32_t i = 1; i < structure->palette.count; i++) {
        const GameBlock *block = structure->palette.items[i];
        BillLine *line = line_for(tally, block_full_id(block));
        bool two_slabs = str_is(block_state(block, "type"), "double");
        if (str_is(block_state(block, "half"), "upper") || str_is(block_state(block, "part"), "head"))
            line->second_halves += counts[i];
        else
            line->count += counts[i] * (two_slabs ? 2 : 1);
    }
}

static int compare_lines(const void *left, const void *right) {
    const BillLine *a = left, *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return str_compare(a->id, b->id);
}

Bill bill_of(Arena *arena, const Scenes *scenes) {
    Tally tally = {.arena = arena};
    double room = 2.0 * SCENE_CELL_LIMIT; /* merging costs as much as the box, however empty that is */
    FOR_EACH (const Scene, scene, *scenes) {
        Arena scratch = arena_child(arena);
        const Structure *whole = box_volume(scene->size) <= room ? scene_merge(&scratch, scene) : NULL;
        room -= whole && scene->scopes.count > 1 ? box_volume(scene->size) : 0;
        if (whole)
            add_structure(&tally, &scratch, whole);
        for (uint32_t i = 0; !whole && i < scene->scopes.count; i++)
            add_structure(&tally, &scratch, scene->scopes.items[i]->structure);
        arena_free(&scratch);
    }
    FOR_EACH (BillLine, line, tally.bill)
        line->count = MAX(line->count, line->second_halves);
    VEC_SORT(tally.bill, compare_lines);
    return tally.bill;
}
