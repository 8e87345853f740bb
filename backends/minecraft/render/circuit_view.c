#include "backends/minecraft/render/circuit_view.h"

Structure *view_copy(Arena *arena, const Structure *structure) {
    Structure *view = arena_copy(arena, structure, sizeof *structure);
    view->cells = arena_copy(arena, structure->cells, structure_volume(structure) * sizeof *structure->cells);
    view->palette.items =
        arena_copy(arena, structure->palette.items, structure->palette.count * sizeof(const GameBlock *));
    view->palette.capacity = view->palette.count;
    return view;
}

const Structure *view_from_row(Arena *arena, const Structure *structure, int64_t row) {
    Structure *view = NEW(arena, Structure);
    view->size = point_subtract(structure->size, (Point){0, row, 0});
    view->cells = structure->cells + structure_index(structure, (Point){0, row, 0});
    view->palette = structure->palette;
    FOR_EACH (const Entity, entity, structure->entities)
        VEC_PUSH(arena, &view->entities, entity_moved(*entity, (Point){0, -row, 0}));
    return view;
}

void view_apply(Arena *arena, Structure *view, Point corner, const CellChanges *changes) {
    Map added = {0};
    FOR_EACH (const CellChange, change, *changes) {
        uint32_t index = map_get_index(&added, change->block->number);
        if (index == NO_INDEX) {
            if (view->palette.count > STRUCTURE_BLOCK_LIMIT)
                continue;
            index = view->palette.count;
            map_put_index(arena, &added, change->block->number, index);
            VEC_PUSH(arena, &view->palette, change->block);
        }
        view->cells[structure_index(view, point_add(corner, change->at))] = (uint16_t)index;
    }
}

typedef struct Exposure {
    const Structure *view;
    uint16_t *kept;
    Point corner;
} Exposure;

static void keep(const Exposure *exposure, Point at, Point offset) {
    at = point_add(point_add(at, offset), exposure->corner);
    if (structure_holds(exposure->view, at))
        exposure->kept[structure_index(exposure->view, at)] =
            exposure->view->cells[structure_index(exposure->view, at)];
}

/* From a device to the block that carries it. */
static Point towards_carrier(const GameBlock *block) {
    Str facing = block_state(block, "facing");
    if (!str_ends_with(block->id, "wall_torch") && !str_is(block_state(block, "face"), "wall"))
        return (Point){0, -1, 0};
    return (Point){str_is(facing, "west") - str_is(facing, "east"), 0,
                   str_is(facing, "north") - str_is(facing, "south")};
}

static void expose(const Exposure *exposure, const Structure *part) {
    const Network *network = &part->circuit->network;
    /* The row under the floor is all that has blocks which do nothing, and they would hide the rest. */
    for (size_t i = 0; i < structure_index(part, (Point){0, part->lift - 1, 0}); i++)
        keep(exposure, structure_cell_at(part, i), (Point){0});
    FOR_EACH (const Dust, dust, network->dust) {
        keep(exposure, dust->at, (Point){0});
        keep(exposure, dust->at, (Point){0, -1, 0});
    }
    FOR_EACH (const Device, device, network->devices) {
        const GameBlock *block = structure_block(part, device->at);
        keep(exposure, device->at, (Point){0});
        keep(exposure, device->at, towards_carrier(block));
        if (str_ends_with(block->id, "_door"))
            keep(exposure, device->at, (Point){0, 1, 0});
    }
}

void view_expose_circuits(Arena *arena, Structure *view, const Scene *scene) {
    Exposure exposure = {.view = view, .kept = NEW_ARRAY(arena, uint16_t, structure_volume(view))};
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        exposure.corner = point_subtract((*scope)->origin, scene->origin);
        if ((*scope)->structure->circuit)
            expose(&exposure, (*scope)->structure);
    }
    view->cells = exposure.kept;
    view->entities.count = 0;
}
