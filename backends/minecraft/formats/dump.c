#include "backends/minecraft/formats/dump.h"

#include "support/notations/json.h"
#include "support/text/number.h"

#include <inttypes.h>

static char glyph_of(uint32_t index) {
    static const char glyphs[] = ".#abcdefghijklmnopqrstuvwxyz0123456789?";
    return glyphs[MIN(index, sizeof glyphs - 2)];
}

static void draw_scope(const Scope *scope, Sink *out) {
    const Structure *structure = scope->structure;
    Point size = structure->size;
    buf_printf(&out->buf, "%s  dims=%" PRId64 "x%" PRId64 "x%" PRId64 "\n  palette:\n", scope->key, size.x, size.y,
               size.z);
    for (uint32_t i = 0; i < structure->palette.count; i++)
        buf_printf(&out->buf, "    [%3u] %c  %s\n", i, glyph_of(i), structure->palette.items[i]->text->text);
    size_t cell = 0;
    for (int64_t y = 0; y < size.y; y++) {
        buf_printf(&out->buf, "  y=%" PRId64 "\n", y);
        for (int64_t z = 0; z < size.z; z++) {
            buf_puts(&out->buf, "    ");
            for (int64_t x = 0; x < size.x; x++)
                buf_putc(&out->buf, glyph_of(structure_cell(structure, cell++)));
            buf_putc(&out->buf, '\n');
            sink_spill(out);
        }
    }
}

void dump_ascii(const Scopes *scopes, Sink *out) {
    bool any = false;
    FOR_EACH (const Scope, scope, *scopes) {
        if (scope->structure)
            draw_scope(scope, out);
        any |= scope->structure != NULL;
    }
    if (!any)
        buf_puts(&out->buf, "(no structures lowered)\n");
}

void dump_block_keys(Json *json, const GameBlock *block) {
    json_str(json_key(json, "id"), block_full_id(block));
    if (block->states.count) {
        json_open(json_key(json, "properties"), '{');
        FOR_EACH (const BlockState, state, block->states)
            json_str(json_key_str(json, state->name), state->value);
        json_close(json, '}');
    }
}

/* There may be millions, so they are kept on one line whatever the indent. */
static void write_voxels(Json *json, const Structure *structure, Sink *out) {
    json_raw(json_key(json, "voxels"), STR("["));
    size_t volume = structure_volume(structure);
    for (size_t cell = 0; cell < volume;) {
        sink_spill(out);
        char *at = buf_reserve(&out->buf, CELLS_PER_PAGE * sizeof "65535");
        for (size_t end = MIN(volume, cell + CELLS_PER_PAGE); cell < end; cell++) {
            uint16_t index = structure_cell(structure, cell);
            if (index < 10) {
                *at++ = (char)('0' + index);
            } else {
                char digits[NUMBER_TEXT_SIZE];
                Str number = number_format_integer(digits, index);
                at = (char *)memcpy(at, number.data, number.length) + number.length;
            }
            *at++ = ',';
        }
        out->buf.length = (size_t)(at - out->buf.data);
    }
    out->buf.data[out->buf.length - 1] = ']';
}

static void write_structure(Json *json, const Scope *scope, Sink *out) {
    json_open(json_key(json, scope->key), '{');
    point_json_object(json_key(json, "dims"), scope->structure->size);
    json_open(json_key(json, "palette"), '[');
    FOR_EACH (const GameBlock *const, block, scope->structure->palette) {
        json_open(json, '{');
        dump_block_keys(json, *block);
        json_close(json, '}');
    }
    json_close(json, ']');
    write_voxels(json, scope->structure, out);
    json_text(json_key(json, "source_scope"), scope->key);
    json_close(json, '}');
}

static void write_placement(Json *json, const Scope *scope) {
    json_text(json_key(json, "place_id"), scope->name);
    json_str(json_key(json, "source_def"), scope->def);
    json_str(json_key(json, "theme"), scope->theme);
    point_json(json_key(json, "origin"), scope->origin);
    point_json_object(json_key(json, "dims"), scope->structure->size);
}

static void write_port(Json *json, const char *key, PortName port) {
    json_open(json_key(json, key), '{');
    json_str(json_key(json, "place"), port.place);
    json_str(json_key(json, "port"), port.port);
    json_close(json, '}');
}

static void write_walkway(Json *json, const Scope *scope) {
    write_port(json, "from", scope->from);
    write_port(json, "to", scope->to);
    point_json(json_key(json, "origin"), scope->origin);
    json_open(json_key(json, "footprint"), '{');
    json_int(json_key(json, "x"), scope->structure->size.x);
    json_int(json_key(json, "z"), scope->structure->size.z);
    json_close(json, '}');
    json_str(json_key(json, "path_material"), block_full_id(scope->path));
}

static void write_layout(Json *json, const char *key, const Scopes *scopes, ScopeKind kind, Sink *out) {
    bool opened = false;
    FOR_EACH (const Scope, scope, *scopes) {
        if (!scope->structure || scope->kind != kind)
            continue;
        if (!opened)
            json_open(json_key(json, key), '{');
        opened = true;
        json_open(json_key(json, scope->key), '{');
        json_str(json_key(json, "site"), scope->site);
        (kind == SCOPE_PLACEMENT ? write_placement : write_walkway)(json, scope);
        json_close(json, '}');
        sink_spill(out);
    }
    if (opened)
        json_close(json, '}');
}

void dump_json(const Scopes *scopes, unsigned indent, Sink *out) {
    Json json = {.out = &out->buf, .indent = indent};
    json_open(&json, '{');
    json_open(json_key(&json, "structures"), '{');
    FOR_EACH (const Scope, scope, *scopes)
        if (scope->structure)
            write_structure(&json, scope, out);
    json_close(&json, '}');
    write_layout(&json, "placements", scopes, SCOPE_PLACEMENT, out);
    write_layout(&json, "walkways", scopes, SCOPE_WALKWAY, out);
    json_close(&json, '}');
}
