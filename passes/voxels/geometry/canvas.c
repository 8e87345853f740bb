#include "passes/voxels/geometry/canvas.h"

#include "passes/voxels/states.h"

#include <inttypes.h>

Canvas canvas_new(VoxelLowering *lowering, Point size) {
    Canvas canvas = {
        .lowering = lowering, .structure = NEW(lowering->arena, Structure), .base_stroke = lowering->strokes + 1};
    canvas.structure->size = size;
    size_t volume = structure_volume(canvas.structure);
    canvas.structure->cells = NEW_ARRAY(&lowering->scratch, uint16_t, volume);
    structure_palette_index(lowering->arena, canvas.structure, &canvas.indices, lowering->air);
    if (lowering->options.keep_owners)
        canvas.structure->owners = NEW_ARRAY(lowering->arena, uint32_t, volume);
    if (volume > lowering->writer_capacity) {
        lowering->writer_capacity = MAX(volume, 2 * lowering->writer_capacity);
        lowering->writers = NEW_ARRAY(lowering->arena, uint32_t, lowering->writer_capacity);
    }
    return canvas;
}

void canvas_start_phase(Canvas *canvas) {
    canvas->first_stroke = canvas->lowering->strokes + 1;
}

void canvas_start_stroke(Canvas *canvas, const Member *member) {
    canvas->lowering->strokes++;
    if (canvas->structure->owners)
        VEC_PUSH(canvas->lowering->arena, &canvas->structure->members, member);
    VEC_PUSH(canvas->lowering->arena, &canvas->strokes, (Stroke){.member = member});
}

static uint16_t index_of(Canvas *canvas, const GameBlock *block) {
    uint32_t index = structure_palette_index(canvas->lowering->arena, canvas->structure, &canvas->indices, block);
    canvas->palette_full |= index == NO_INDEX;
    return index == NO_INDEX ? 0 : (uint16_t)index;
}

static void fill_row(Canvas *canvas, size_t start, size_t end, uint16_t index) {
    uint16_t *cells = canvas->structure->cells;
    uint32_t *writers = canvas->lowering->writers;
    uint32_t stroke = canvas->lowering->strokes;
    for (size_t at = start; at < end; at++) {
        if (writers[at] >= canvas->first_stroke && writers[at] != stroke) {
            uint32_t loser = writers[at] - canvas->base_stroke;
            bool changed =
                cells[at] != index || canvas->strokes.items[loser].has_data || VEC_LAST(canvas->strokes).has_data;
            if (changed && canvas->strokes.items[loser].overwritten++ == 0)
                VEC_PUSH(canvas->lowering->arena, &canvas->losers, loser);
        }
        cells[at] = index;
        writers[at] = stroke;
    }
    for (size_t at = start; canvas->structure->owners && at < end; at++)
        canvas->structure->owners[at] = canvas->structure->members.count;
}

void canvas_fill(Canvas *canvas, Point a, Point b, const GameBlock *block) {
    Point low = point_least(a, b), size = box_size(box_between(a, b));
    if (!lowering_spend(canvas->lowering, VEC_LAST(canvas->strokes).member->line, 0, size.x * size.y * size.z))
        return;
    uint16_t index = index_of(canvas, block);
    for (int64_t y = 0; y < size.y; y++) {
        for (int64_t z = 0; z < size.z; z++) {
            size_t start = structure_index(canvas->structure, point_add(low, (Point){0, y, z}));
            fill_row(canvas, start, start + size.x, index);
        }
    }
}

const Member *canvas_owner(const Canvas *canvas, Point at) {
    uint32_t stroke = canvas_holds(canvas, at) ? canvas->lowering->writers[structure_index(canvas->structure, at)] : 0;
    return stroke >= canvas->base_stroke ? canvas->strokes.items[stroke - canvas->base_stroke].member : NULL;
}

bool canvas_written_in_phase(const Canvas *canvas, Point at) {
    return canvas->lowering->writers[structure_index(canvas->structure, at)] >= canvas->first_stroke;
}

void canvas_restate(Canvas *canvas, Point at, const GameBlock *block) {
    canvas->structure->cells[structure_index(canvas->structure, at)] = index_of(canvas, block);
}

void canvas_turn(Canvas *canvas, unsigned turns) {
    Arena *arena = canvas->lowering->arena;
    Structure *structure = canvas->structure, before = *structure;
    size_t volume = structure_volume(structure);
    structure->size = size_turned(before.size, turns);
    structure->cells = NEW_ARRAY(&canvas->lowering->scratch, uint16_t, volume);
    structure->owners = before.owners ? NEW_ARRAY(arena, uint32_t, volume) : NULL;
    for (size_t from = 0; from < volume; from++) {
        size_t to = structure_index(structure, point_turned(structure_point_at(&before, from), before.size, turns));
        structure->cells[to] = before.cells[from];
        if (before.owners)
            structure->owners[to] = before.owners[from];
    }
    canvas->indices = (Map){0};
    for (uint32_t i = 0; i < structure->palette.count; i++) {
        structure->palette.items[i] = block_turned(canvas->lowering, structure->palette.items[i], turns);
        map_put_index(arena, &canvas->indices, structure->palette.items[i]->number, i);
    }
    FOR_EACH (StructurePort, port, structure->ports)
        port->at = point_turned(port->at, before.size, turns);
}

static void *with_room_below(Arena *arena, const void *cells, size_t count, size_t added, size_t size) {
    char *moved = arena_alloc_array(arena, count + added, size);
    memcpy(moved + added * size, cells, count * size);
    return moved;
}

void canvas_lift(Canvas *canvas, int64_t rows) {
    Structure *structure = canvas->structure;
    size_t count = structure_volume(structure), added = structure_index(structure, (Point){0, rows, 0});
    structure->cells =
        with_room_below(&canvas->lowering->scratch, structure->cells, count, added, sizeof *structure->cells);
    if (structure->owners)
        structure->owners =
            with_room_below(canvas->lowering->arena, structure->owners, count, added, sizeof *structure->owners);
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

void canvas_end_stroke(Canvas *canvas) {
    const Member *winner = VEC_LAST(canvas->strokes).member;
    FOR_EACH (const uint32_t, index, canvas->losers) {
        Stroke *loser = &canvas->strokes.items[*index];
        Span line = loser->member->line;
        Diagnostic *warning = diag(canvas->lowering->diags, W_PHASE_CONFLICT, winner->line,
                                   "this `%s` changes %" PRIu64 " cell%s of the `%s` on line %u", winner->keyword->text,
                                   loser->overwritten, plural(loser->overwritten), loser->member->keyword->text,
                                   member_line_number(canvas->lowering->module, loser->member));
        diag_note(warning, line, "both paint in one phase, so the later line wins; move one of them");
        loser->overwritten = 0;
    }
    canvas->losers.count = 0;
}
