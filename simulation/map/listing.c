/* The map as JSON, and as a table. */
#include "simulation/map/map.h"
#include "simulation/scenario/describe/locale.h"
#include "support/notations/json.h"

static void write_site(Json *json, const CodexMap *map, const CodexSite *site) {
    json_open(json, '{');
    json_text(json_key(json, "type"), site->type);
    json_text(json_key(json, "variant"), site->variant);
    if (site->ordinal)
        json_number(json_key(json, "ordinal"), site->ordinal);
    json_number(json_key(json, "x"), site->x);
    json_number(json_key(json, "y"), site->y);
    json_bool(json_key(json, "coast"), site->on_coast);
    json_open(json_key(json, "axes"), '{');
    for (size_t i = 0; i < map->axis_count; i++)
        json_number(json_key(json, map->axes[i]), site->values[i]);
    json_close(json, '}');
    json_close(json, '}');
}

void map_write_json(const CodexMap *map, uint32_t seed, Buf *out) {
    Json json = {.out = out, .indent = 2};
    json_open(&json, '{');
    json_number(json_key(&json, "seed"), seed);
    json_number(json_key(&json, "start"), map->start);
    json_open(json_key(&json, "sites"), '[');
    for (size_t i = 0; i < map->site_count; i++)
        write_site(&json, map, &map->sites[i]);
    json_close(&json, ']');
    json_open(json_key(&json, "edges"), '[');
    for (size_t i = 0; i < map->path_count; i++) {
        json_open(&json, '{');
        json_number(json_key(&json, "a"), map->paths[i].a);
        json_number(json_key(&json, "b"), map->paths[i].b);
        json_number(json_key(&json, "minutes"), map->paths[i].minutes);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

void map_write_text(const CodexMap *map, const Content *content, Buf *out) {
    for (uint32_t i = 0; i < map->site_count; i++) {
        const CodexSite *site = &map->sites[i];
        const char *name = site->variant ? str_format(out->arena, "%s/%s", site->type, site->variant) : site->type;
        buf_printf(out, "%3u %s%s", i, locale_beside(out->arena, name, locale_site(out->arena, content, site)),
                   i == map->start ? ", the start" : "");
        const char *separator = ": to ";
        for (const CodexPath *path = map->paths; path < map->paths + map->path_count; path++) {
            if (path->a != i && path->b != i)
                continue;
            buf_printf(out, "%s%u in %g min", separator, path->a + path->b - i, path->minutes);
            separator = ", ";
        }
        buf_putc(out, '\n');
    }
}
