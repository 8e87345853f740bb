/* A wing gives way to the building that it is joined to. */
#include "ir/voxels/laid.h"
#include "passes/voxels/site/site.h"

static bool has_block(const Structure *structure, Point at) {
    return structure_holds(structure, at) && structure->cells[structure_index(structure, at)];
}

/* The highest row in which the main building has a block, if the column is in its footprint; otherwise -1. */
static int64_t height_within(const Placed *main, Point at) {
    Point size = main->structure->size;
    int64_t margin = main->built->overhang;
    if (at.x < margin || at.z < margin || at.x >= size.x - margin || at.z >= size.z - margin)
        return -1;
    for (at.y = size.y - 1; at.y >= 0 && !has_block(main->structure, at);)
        at.y--;
    return at.y;
}

/* A wing keeps the rows under its floor, but its circuit also needs what it has above them. */
static void check_circuit(VoxelLowering *lowering, const Structure *left, Span row) {
    bool whole = true;
    FOR_EACH (const Device, device, left->circuit->network.devices)
        whole &= has_block(left, device->at);
    if (!whole)
        diag_note(diag(lowering->diags, E_ROUTE_UNREACHABLE_COMPONENT, row,
                       "this wing loses a sensor or an actuator where it meets its neighbour"),
                  NO_SPAN, "move it away from the wall that they share");
}

const Structure *wing_trim(VoxelLowering *lowering, const Placed *wing, const Placed *main, Span row) {
    Arena *arena = lowering->arena;
    const Structure *whole = wing->structure;
    size_t volume = structure_volume(whole);
    if (!lowering_spend(lowering, row, volume, volume + structure_volume(main->structure)))
        return whole;
    Structure *left = arena_copy(arena, whole, sizeof *whole);
    left->cells = arena_copy(arena, whole->cells, volume * sizeof *whole->cells);
    left->palette.items = arena_copy(arena, whole->palette.items, whole->palette.count * sizeof(const GameBlock *));
    left->palette.capacity = left->palette.count;
    Point shift = {wing->origin.x - main->origin.x, wing->origin.y - main->origin.y, wing->origin.z - main->origin.z};
    for (Point at = {0}; at.z < whole->size.z; at.z++) {
        for (at.x = 0; at.x < whole->size.x; at.x++) {
            int64_t height = height_within(main, point_add(at, shift));
            for (at.y = whole->lift; at.y < whole->size.y; at.y++)
                if ((height >= 0 && at.y + shift.y <= height) || has_block(main->structure, point_add(at, shift)))
                    left->cells[structure_index(left, at)] = 0;
        }
    }
    memset(&left->block_entities, 0, sizeof left->block_entities);
    FOR_EACH (const BlockEntity, it, whole->block_entities)
        if (has_block(left, it->at))
            VEC_PUSH(arena, &left->block_entities, *it);
    if (left->circuit)
        check_circuit(lowering, left, row);
    structure_tidy_palette(arena, left);
    return left;
}
