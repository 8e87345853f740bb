#include "backends/minecraft/render/model.h"

#include "backends/minecraft/render/look.h"
#include "ir/declarations/buildings.h"

/* A pattern on the faces along one axis. It has no colour, so a scene has few of them, however many blocks. */
typedef struct Tile {
    Look look;
    Axis face;
} Tile;

typedef VEC(Tile) Tiles;

static uint32_t tile_number(Arena *arena, Tiles *tiles, const Look *look, Axis face) {
    FOR_EACH (const Tile, tile, *tiles)
        if (tile->look.pattern == look->pattern && tile->look.grain == look->grain && tile->face == face)
            return (uint32_t)(tile - tiles->items);
    VEC_PUSH(arena, tiles, (Tile){*look, face});
    return tiles->count - 1;
}

static void write_box(Json *json, const Box *box) {
    json_open(json, '[');
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        json_int(json, box->low[axis]);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        json_int(json, box->high[axis]);
    json_close(json, ']');
}

static void write_block(Json *json, Tiles *tiles, const GameBlock *block, Look look) {
    json_open(json, '{');
    json_text(json_key(json, "block"), block->text->text);
    json_int(json_key(json, "colour"), look.colour);
    json_open(json_key(json, "boxes"), '[');
    for (uint32_t i = 0; i < look.box_count; i++)
        write_box(json, &look.boxes[i]);
    json_close(json, ']');
    json_open(json_key(json, "tiles"), '[');
    for (Axis face = 0; face < AXIS_COUNT; face++)
        json_int(json, tile_number(json->out->arena, tiles, &look, face));
    json_close(json, ']');
    json_close(json, '}');
}

static void write_tile(Json *json, const Tile *tile) {
    json_open(json, '[');
    for (int v = 0; v < BLOCK_UNITS; v++) {
        for (int u = 0; u < BLOCK_UNITS; u++) {
            Finish finish = look_finish(&tile->look, tile->face, u, v);
            json_int(json, (int64_t)(finish.lightness * 100));
            json_int(json, finish.opacity);
        }
    }
    json_close(json, ']');
}

/* The line that built each cell that holds a block. As when the scopes are merged, a later one's block wins. */
static const uint32_t *lines_of(Arena *arena, const Sources *sources, const Scene *scene, const Structure *whole) {
    uint32_t *lines = NEW_ARRAY(arena, uint32_t, structure_volume(whole));
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        const Structure *part = (*scope)->structure;
        Point corner = point_subtract((*scope)->origin, scene->origin);
        for (size_t cell = 0; cell < structure_volume(part); cell++) {
            if (!part->cells[cell])
                continue;
            Point at = structure_cell_at(part, cell);
            const Member *owner = structure_owner(part, at);
            Span span = owner && owner->line.file ? owner->line : (*scope)->span;
            const Source *source = span_source(sources, span);
            lines[structure_index(whole, point_add(corner, at))] = source ? source_line_of(source, span.start) : 0;
        }
    }
    return lines;
}

static void write_runs(Json *json, const Structure *whole, const uint32_t *lines) {
    size_t volume = structure_volume(whole);
    json_open(json, '[');
    for (size_t start = 0, end = 0; start < volume; start = end) {
        while (end < volume && whole->cells[end] == whole->cells[start] && lines[end] == lines[start])
            end++;
        json_int(json, (int64_t)(end - start));
        json_int(json, whole->cells[start]);
        json_int(json, lines[start]);
    }
    json_close(json, ']');
}

void model_write(Json *json, const Sources *sources, const Scene *scene, const Structure *whole) {
    json_open(json_key(json, "size"), '[');
    json_int(json, whole->size.x);
    json_int(json, whole->size.y);
    json_int(json, whole->size.z);
    json_close(json, ']');

    Tiles tiles = {0};
    json_open(json_key(json, "palette"), '[');
    for (uint32_t i = 0; i < whole->palette.count; i++)
        write_block(json, &tiles, whole->palette.items[i], i ? look_of(whole->palette.items[i], 0) : (Look){0});
    json_close(json, ']');
    json_open(json_key(json, "tiles"), '[');
    FOR_EACH (const Tile, tile, tiles)
        write_tile(json, tile);
    json_close(json, ']');
    write_runs(json_key(json, "runs"), whole, lines_of(json->out->arena, sources, scene, whole));
}
