#include "backends/minecraft/render/circuit_view.h"

const Structure *view_from_row(Arena *arena, const Structure *structure, int64_t row) {
    Structure *view = NEW(arena, Structure);
    view->size = point_subtract(structure->size, (Point){0, row, 0});
    uint16_t *cells = structure->cells ? structure->cells : structure_copy(arena, structure)->cells;
    view->cells = cells + structure_index(structure, (Point){0, row, 0});
    view->palette = structure->palette;
    FOR_EACH (const Entity, entity, structure->entities)
        VEC_PUSH(arena, &view->entities, entity_moved(*entity, (Point){0, -row, 0}));
    return view;
}

void view_apply(Arena *arena, Structure *view, Point corner, const CellChanges *changes) {
    Map added = {0};
    FOR_EACH (const CellChange, change, *changes) {
        uint32_t index = structure_palette_index(arena, view, &added, change->block);
        if (index != NO_INDEX)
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
    if (!str_ends_with(block->id, "wall_torch") && !str_is(block_state(block, "face"), "wall"))
        return (Point){0, -1, 0};
    Face facing = face_named(block_state(block, "facing"));
    return point_moved((Point){0}, facing, face_is_level(facing) ? -1 : 0);
}

static void expose(const Exposure *exposure, const Structure *part) {
    const Network *network = &part->circuit->network;
    /* The row under the floor is all that has blocks which do nothing, and they would hide the rest. */
    for (size_t i = 0; i < structure_index(part, (Point){0, part->lift - 1, 0}); i++)
        keep(exposure, structure_point_at(part, i), (Point){0});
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
        exposure.corner = scene_corner_of(scene, *scope);
        if ((*scope)->structure->circuit)
            expose(&exposure, (*scope)->structure);
    }
    view->cells = exposure.kept;
    view->entities.count = 0;
}
