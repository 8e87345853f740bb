#include "ir/voxels/structure.h"

#include "ir/voxels/spelling.h"

void structure_share_pages(Arena *arena, Interner *pages, Structure *structure) {
    size_t volume = structure_volume(structure);
    structure->pages = NEW_ARRAY(arena, const uint16_t *, (volume + CELLS_PER_PAGE - 1) / CELLS_PER_PAGE);
    for (size_t first = 0; first < volume; first += CELLS_PER_PAGE) {
        Str page = {(const char *)(structure->cells + first),
                    MIN(volume - first, (size_t)CELLS_PER_PAGE) * sizeof(uint16_t)};
        structure->pages[first / CELLS_PER_PAGE] = (const void *)intern(arena, pages, page)->text;
    }
    structure->cells = NULL;
}

Structure *structure_copy(Arena *arena, const Structure *structure) {
    Structure *copy = arena_copy(arena, structure, sizeof *structure);
    size_t volume = structure_volume(structure);
    copy->pages = NULL;
    copy->cells = NEW_ARRAY(arena, uint16_t, volume);
    for (size_t i = 0; i < volume; i++)
        copy->cells[i] = structure_cell(structure, i);
    copy->palette.items = arena_copy(arena, copy->palette.items, copy->palette.count * sizeof(const GameBlock *));
    copy->palette.capacity = copy->palette.count;
    return copy;
}

uint32_t structure_palette_index(Arena *arena, Structure *structure, Map *indices, const GameBlock *block) {
    uint32_t index = map_get_index(indices, block->number);
    if (index == NO_INDEX && structure->palette.count <= STRUCTURE_BLOCK_LIMIT) {
        index = structure->palette.count;
        map_put_index(arena, indices, block->number, index);
        VEC_PUSH(arena, &structure->palette, block);
    }
    return index;
}

static int compare_block_entities(const void *a, const void *b) {
    return point_compare(((const BlockEntity *)a)->at, ((const BlockEntity *)b)->at);
}

void structure_sort_block_entities(Structure *structure) {
    VEC_SORT(structure->block_entities, compare_block_entities);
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

/* The half called `left` has the other a quarter turn clockwise from where it faces, which by default is north. */
bool structure_other_half(const Structure *structure, Point at, Point *other) {
    const GameBlock *chest = structure_block(structure, at);
    Face facing = face_named(block_state(chest, "facing"));
    bool is_left = str_is(block_state(chest, "type"), "left");
    *other = point_moved(at, face_turned(face_is_level(facing) ? facing : FACE_NORTH, 1), is_left ? 1 : -1);
    const GameBlock *half = structure_block(structure, *other);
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
        uint16_t index = structure_cell(structure, cell);
        if (!suspect[index] || structure_other_half(structure, structure_point_at(structure, cell), &(Point){0}))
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
        uint16_t index = structure_cell(structure, i);
        if (index) {
            counts[index]++;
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
