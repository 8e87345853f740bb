#include "backends/minecraft/render/model.h"

#include "backends/minecraft/render/look.h"
#include "ir/declarations/buildings.h"

/* A pattern on the faces along one axis. It has no colour, so a scene has few of them, however many blocks. */
typedef struct Tile {
    bool is_plain; /* for a box with a colour of its own */
    Pattern pattern;
    Axis grain, face;
} Tile;

typedef VEC(Tile) Tiles;

static uint32_t tile_number(Arena *arena, Tiles *tiles, Tile wanted) {
    FOR_EACH (const Tile, tile, *tiles)
        if (tile->is_plain == wanted.is_plain && tile->pattern == wanted.pattern && tile->grain == wanted.grain &&
            tile->face == wanted.face)
            return (uint32_t)(tile - tiles->items);
    VEC_PUSH(arena, tiles, wanted);
    return tiles->count - 1;
}

static void write_box(Json *json, Tiles *tiles, const Look *look, const Box *box) {
    json_open(json, '{');
    point_json(json_key(json, "low"), (Point){box->low[AXIS_X], box->low[AXIS_Y], box->low[AXIS_Z]});
    point_json(json_key(json, "high"), (Point){box->high[AXIS_X], box->high[AXIS_Y], box->high[AXIS_Z]});
    json_int(json_key(json, "colour"), box->colour ? box->colour : look->colour);
    json_open(json_key(json, "tiles"), '[');
    for (Axis face = 0; face < AXIS_COUNT; face++) {
        Tile tile = box->colour ? (Tile){.is_plain = true} : (Tile){false, look->pattern, look->grain, face};
        json_int(json, tile_number(json->out->arena, tiles, tile));
    }
    json_close(json, ']');
    json_close(json, '}');
}

/* Leaves the object open. */
static void open_shape(Json *json, Tiles *tiles, Str name, Look look) {
    json_open(json, '{');
    json_str(json_key(json, "name"), name);
    json_open(json_key(json, "boxes"), '[');
    for (uint32_t i = 0; i < look.box_count; i++)
        write_box(json, tiles, &look, &look.boxes[i]);
    json_close(json, ']');
}

static void write_palette(Json *json, Tiles *tiles, const Structure *whole) {
    json_open(json, '[');
    for (uint32_t i = 0; i < whole->palette.count; i++) {
        const GameBlock *block = whole->palette.items[i];
        open_shape(json, tiles, name_str(block->text), i ? look_of(block, 0) : (Look){0});
        json_close(json, '}');
    }
    json_close(json, ']');
}

static uint32_t line_of(const Sources *sources, Span span) {
    return span.file ? source_line_of(span_source(sources, span), span.start) : 0;
}

static void write_entities(Json *json, Tiles *tiles, const Sources *sources, const Structure *whole) {
    json_open(json, '[');
    FOR_EACH (const Entity, entity, whole->entities) {
        for (uint32_t i = 0; i < look_cells_of(entity); i++) {
            open_shape(json, tiles, entity->id, look_of_entity(entity, i, 0));
            point_json(json_key(json, "at"), look_cell_of(entity, i));
            json_int(json_key(json, "line"), line_of(sources, entity->line));
            json_close(json, '}');
        }
    }
    json_close(json, ']');
}

static void write_tile(Json *json, const Tile *tile) {
    Look look = {.pattern = tile->pattern, .grain = tile->grain};
    json_open(json, '[');
    for (int v = 0; v < BLOCK_UNITS; v++) {
        for (int u = 0; u < BLOCK_UNITS; u++) {
            Surface surface = tile->is_plain ? (Surface){1, UINT8_MAX} : look_surface(&look, tile->face, u, v);
            json_int(json, (int64_t)(surface.lightness * 100));
            json_int(json, surface.opacity);
        }
    }
    json_close(json, ']');
}

/* The line that built each cell that holds a block. As when the scopes are merged, a later one's block wins. */
static const uint32_t *lines_of(Arena *arena, const Sources *sources, const Scene *scene, const Structure *whole) {
    uint32_t *lines = NEW_ARRAY(arena, uint32_t, structure_volume(whole));
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        const Structure *part = (*scope)->structure;
        Point corner = scene_corner_of(scene, *scope);
        for (size_t cell = 0; cell < structure_volume(part); cell++) {
            Point at = structure_point_at(part, cell);
            size_t merged = structure_index(whole, point_add(corner, at));
            if (!structure_cell(part, cell) || !structure_cell(whole, merged))
                continue;
            const Member *owner = structure_owner(part, at);
            lines[merged] = line_of(sources, owner && owner->line.file ? owner->line : (*scope)->span);
        }
    }
    return lines;
}

static void write_runs(Json *json, const Structure *whole, const uint32_t *lines) {
    size_t volume = structure_volume(whole);
    json_open(json, '[');
    for (size_t start = 0, end = 0; start < volume; start = end) {
        while (end < volume && structure_cell(whole, end) == structure_cell(whole, start) && lines[end] == lines[start])
            end++;
        json_int(json, (int64_t)(end - start));
        json_int(json, structure_cell(whole, start));
        json_int(json, lines[start]);
    }
    json_close(json, ']');
}

void model_write(Json *json, const Sources *sources, const Scene *scene, const Structure *whole) {
    Tiles tiles = {0};
    point_json(json_key(json, "size"), whole->size);
    write_palette(json_key(json, "palette"), &tiles, whole);
    write_entities(json_key(json, "entities"), &tiles, sources, whole);
    json_open(json_key(json, "tiles"), '[');
    FOR_EACH (const Tile, tile, tiles)
        write_tile(json, tile);
    json_close(json, ']');
    write_runs(json_key(json, "runs"), whole, lines_of(json->out->arena, sources, scene, whole));
}
