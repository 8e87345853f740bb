#include "passes/voxels/geometry/canvas.h"

#include <inttypes.h>

Canvas canvas_new(VoxelLowering *lowering, Point size) {
    Canvas canvas = {.lowering = lowering, .structure = NEW(lowering->arena, Structure)};
    canvas.structure->size = size;
    size_t volume = structure_volume(canvas.structure);
    canvas.structure->cells = NEW_ARRAY(lowering->arena, uint16_t, volume);
    VEC_PUSH(lowering->arena, &canvas.structure->palette, lowering->air);
    map_put_index(lowering->arena, &canvas.indices, lowering->air->number, 0);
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
    canvas->strokes.count = 0;
}

void canvas_start_stroke(Canvas *canvas, const Member *member) {
    canvas->lowering->strokes++;
    if (canvas->structure->owners)
        VEC_PUSH(canvas->lowering->arena, &canvas->structure->members, member);
    VEC_PUSH(canvas->lowering->arena, &canvas->strokes, (Stroke){.member = member});
}

static uint16_t index_of(Canvas *canvas, const GameBlock *block) {
    uint32_t index = map_get_index(&canvas->indices, block->number);
    if (index != NO_INDEX)
        return (uint16_t)index;
    index = canvas->structure->palette.count;
    if (index > STRUCTURE_BLOCK_LIMIT) {
        canvas->palette_full = true;
        return 0;
    }
    map_put_index(canvas->lowering->arena, &canvas->indices, block->number, index);
    VEC_PUSH(canvas->lowering->arena, &canvas->structure->palette, block);
    return (uint16_t)index;
}

static void fill_row(Canvas *canvas, size_t start, size_t end, uint16_t index) {
    uint16_t *cells = canvas->structure->cells;
    uint32_t *writers = canvas->lowering->writers;
    uint32_t stroke = canvas->lowering->strokes;
    for (size_t at = start; at < end; at++) {
        if (cells[at] != index && writers[at] >= canvas->first_stroke && writers[at] != stroke) {
            uint32_t loser = writers[at] - canvas->first_stroke;
            if (canvas->strokes.items[loser].overwritten++ == 0)
                VEC_PUSH(canvas->lowering->arena, &canvas->losers, loser);
        }
        cells[at] = index;
        writers[at] = stroke;
    }
    for (size_t at = start; canvas->structure->owners && at < end; at++)
        canvas->structure->owners[at] = canvas->structure->members.count;
}

void canvas_fill(Canvas *canvas, Point a, Point b, const GameBlock *block) {
    Point low = {MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)};
    Point size = {llabs(a.x - b.x) + 1, llabs(a.y - b.y) + 1, llabs(a.z - b.z) + 1};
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

void canvas_end_stroke(Canvas *canvas) {
    const Member *winner = VEC_LAST(canvas->strokes).member;
    FOR_EACH (const uint32_t, index, canvas->losers) {
        Stroke *loser = &canvas->strokes.items[*index];
        Span line = loser->member->line;
        Diagnostic *warning = diag(canvas->lowering->diags, W_PHASE_CONFLICT, winner->line,
                                   "this `%s` changes %" PRIu64 " cell%s of the `%s` on line %u", winner->keyword->text,
                                   loser->overwritten, plural(loser->overwritten), loser->member->keyword->text,
                                   source_line_of(span_source(&canvas->lowering->module->sources, line), line.start));
        diag_note(warning, line, "both paint in one phase, so the later line wins; move one of them");
        loser->overwritten = 0;
    }
    canvas->losers.count = 0;
}
