/* A wing gives way to the building that it is joined to. */
#include "ir/voxels/laid.h"
#include "passes/voxels/site/site.h"

/* The highest row in which the host has a block, if the column is in its footprint; otherwise -1. */
static int64_t height_within(const Placed *host, Point at) {
    Point size = host->structure->size;
    int64_t margin = host->built->overhang;
    if (at.x < margin || at.z < margin || at.x >= size.x - margin || at.z >= size.z - margin)
        return -1;
    for (at.y = size.y - 1; at.y >= 0 && !structure_cell_or_air(host->structure, at);)
        at.y--;
    return at.y;
}

/* A wing keeps the rows under its floor, but its circuit also needs what it has above them. */
static void check_circuit(VoxelLowering *lowering, const Structure *trimmed, Span row) {
    bool whole = true;
    FOR_EACH (const Device, device, trimmed->circuit->network.devices)
        whole &= structure_cell_or_air(trimmed, device->at) != 0;
    if (!whole)
        diag_note(diag(lowering->diags, E_ROUTE_UNREACHABLE_COMPONENT, row,
                       "this wing loses a sensor or an actuator where it meets its neighbour"),
                  NO_SPAN, "move it away from the wall that they share");
}

const Structure *wing_trim(VoxelLowering *lowering, const Placed *wing, const Placed *host, Span row) {
    Arena *arena = lowering->arena;
    const Structure *whole = wing->structure;
    size_t volume = structure_volume(whole);
    if (!lowering_spend(lowering, row, volume, volume + structure_volume(host->structure)))
        return whole;
    Structure *trimmed = structure_copy(arena, whole);
    Point shift = point_subtract(wing->origin, host->origin);
    for (Point at = {0}; at.z < whole->size.z; at.z++) {
        for (at.x = 0; at.x < whole->size.x; at.x++) {
            int64_t height = height_within(host, point_add(at, shift));
            for (at.y = whole->lift; at.y < whole->size.y; at.y++)
                if ((height >= 0 && at.y + shift.y <= height) ||
                    structure_cell_or_air(host->structure, point_add(at, shift)))
                    trimmed->cells[structure_index(trimmed, at)] = 0;
        }
    }
    memset(&trimmed->block_entities, 0, sizeof trimmed->block_entities);
    FOR_EACH (const BlockEntity, it, whole->block_entities)
        if (structure_cell_or_air(trimmed, it->at))
            VEC_PUSH(arena, &trimmed->block_entities, *it);
    if (trimmed->circuit)
        check_circuit(lowering, trimmed, row);
    structure_tidy_palette(arena, trimmed);
    return trimmed;
}
