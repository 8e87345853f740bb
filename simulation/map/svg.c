/* The island as a chart: sea, shore, a tinted region for each site, the paths with their minutes, and a legend. */
#include "support/notations/svg.h"
#include "runtime/game/terrain.h"
#include "simulation/map/map.h"
#include "simulation/map/shapes.h"
#include "simulation/scenario/describe/locale.h"
#include "support/text/unicode.h"

#include <math.h>

enum { CHART = 1000, PANEL = 250, MOST_IN_LEGEND = 22 };

static const double SCALE = 4.05; /* pixels for each unit of the map */

/* A world does not say what its land looks like, so the name of a location type is the only hint. The first word that
 * it contains decides; any other type takes the next spare colour. */
static const struct {
    const char *word, *colour;
} TINTS[] = {
    {"beach", "#f1dfa6"},  {"dune", "#ecd59a"},  {"sand", "#f1dfa6"},     {"cliff", "#b7a590"},  {"coast", "#cfc8b6"},
    {"shore", "#cfc8b6"},  {"peak", "#eeebe6"},  {"mountain", "#a99c8c"}, {"hill", "#b5b478"},   {"jungle", "#4f9463"},
    {"forest", "#7aae6c"}, {"wood", "#7aae6c"},  {"grass", "#bcd685"},    {"meadow", "#bcd685"}, {"rock", "#adb2b0"},
    {"waste", "#d3b685"},  {"marsh", "#8fb39b"}, {"swamp", "#7fa08a"},    {"heath", "#b9a3b4"},  {"moor", "#b9a3b4"},
};
static const char *const SPARE_TINTS[] = {"#a9c98b", "#dcc08f", "#9dc3b0", "#c9aa9c", "#cfd49a", "#aab4c8", "#8fae7e"};

typedef struct Land {
    const char *type, *colour;
    uint32_t sites;
} Land;

typedef struct Chart {
    Buf *out;
    Arena *arena;
    const CodexMap *map;
    const Content *content;
    VEC(Land) lands;
    uint32_t spares_used;
    double zoom; /* of marks and lettering, which shrink on a crowded map */
} Chart;

static MapPoint on_chart(double x, double y) {
    return (MapPoint){CHART / 2.0 + x * SCALE, CHART / 2.0 - y * SCALE};
}

static MapPoint site_point(const Chart *chart, size_t site) {
    return on_chart(chart->map->sites[site].x, chart->map->sites[site].y);
}

static Land *land_of(Chart *chart, const char *type) {
    FOR_EACH (Land, land, chart->lands)
        if (strcmp(land->type, type) == 0)
            return land;
    const char *colour = NULL;
    for (size_t i = 0; i < COUNT_OF(TINTS) && !colour; i++)
        colour = strstr(type, TINTS[i].word) ? TINTS[i].colour : NULL;
    if (!colour)
        colour = SPARE_TINTS[chart->spares_used++ % COUNT_OF(SPARE_TINTS)];
    VEC_PUSH(chart->arena, &chart->lands, (Land){type, colour, 0});
    return &VEC_LAST(chart->lands);
}

static const char *outline(const Chart *chart, MapPolygon polygon) {
    Buf path = {.arena = chart->arena};
    FOR_EACH (const MapPoint, corner, polygon) {
        MapPoint at = on_chart(corner->x, corner->y);
        buf_printf(&path, "%c%.1f %.1f", path.length ? 'L' : 'M', at.x, at.y);
    }
    buf_putc(&path, 'Z');
    return buf_str(&path).data;
}

static void draw_sea(const Chart *chart, uint32_t seed) {
    static const struct {
        int width;
        const char *colour;
    } SHALLOWS[] = {{96, "#5e9fbd"}, {64, "#72b2c9"}, {38, "#8fc8d5"}, {16, "#bde3e2"}};
    buf_printf(chart->out,
               "<defs>\n<path id=\"shore\" d=\"%s\"/>\n<clipPath id=\"land\"><use href=\"#shore\"/></clipPath>\n"
               "<clipPath id=\"chart\"><rect width=\"%d\" height=\"%d\"/></clipPath>\n"
               "<radialGradient id=\"sea\" r=\"0.72\"><stop offset=\"0.5\" stop-color=\"#5293b5\"/>"
               "<stop offset=\"1\" stop-color=\"#386f97\"/></radialGradient>\n"
               "<filter id=\"rough\"><feTurbulence type=\"fractalNoise\" baseFrequency=\"0.018\" numOctaves=\"3\""
               " seed=\"%u\"/><feDisplacementMap in=\"SourceGraphic\" scale=\"42\" xChannelSelector=\"R\""
               " yChannelSelector=\"G\"/></filter>\n</defs>\n<rect width=\"%d\" height=\"%d\" fill=\"url(#sea)\"/>\n",
               outline(chart, map_shore(chart->arena, chart->map, seed)), CHART, CHART, seed % 1000, CHART, CHART);
    buf_puts(chart->out, "<g clip-path=\"url(#chart)\" stroke-linejoin=\"round\" fill=\"#d8d2b0\">\n");
    for (size_t i = 0; i < COUNT_OF(SHALLOWS); i++)
        buf_printf(chart->out, "<use href=\"#shore\" stroke=\"%s\" stroke-width=\"%d\"/>\n", SHALLOWS[i].colour,
                   SHALLOWS[i].width);
    buf_puts(chart->out, "</g>\n");
}

static void draw_land(Chart *chart) {
    buf_puts(chart->out, "<g clip-path=\"url(#land)\"><g filter=\"url(#rough)\" stroke=\"#fff\" stroke-opacity=\"0.3\""
                         " stroke-width=\"2\">\n");
    for (size_t i = 0; i < chart->map->site_count; i++) {
        Land *land = land_of(chart, chart->map->sites[i].type);
        land->sites++;
        buf_printf(chart->out, "<path d=\"%s\" fill=\"%s\"/>\n",
                   outline(chart, map_region(chart->arena, chart->map, i)), land->colour);
    }
    buf_puts(chart->out, "</g>\n<use href=\"#shore\" fill=\"none\" stroke=\"#f6ecc8\" stroke-opacity=\"0.7\""
                         " stroke-width=\"12\"/></g>\n<use href=\"#shore\" fill=\"none\" stroke=\"#5d5440\""
                         " stroke-width=\"1.4\" stroke-linejoin=\"round\"/>\n");
}

static const char *site_name(const Chart *chart, const CodexSite *site) {
    const char *name = locale_site(chart->arena, chart->content, site);
    return name ? name : site->type;
}

/* Whether a path's minutes would touch the name that hangs below a site. */
static bool touches_name(const Chart *chart, MapPoint at, uint32_t site) {
    MapPoint mark = site_point(chart, site);
    double half_width = 4.2 * (double)unicode_width(str_from(site_name(chart, &chart->map->sites[site]))) + 15;
    double below = (at.y - mark.y) / chart->zoom;
    return fabs(at.x - mark.x) < half_width * chart->zoom && below > -20 && below < 53;
}

/* As near to the middle as the names allow. */
static MapPoint place_minutes(const Chart *chart, const CodexPath *path) {
    static const double SHARES[] = {0.5, 0.56, 0.44, 0.62, 0.38, 0.68, 0.32, 0.74, 0.26, 0.5};
    MapPoint a = site_point(chart, path->a), b = site_point(chart, path->b), at = a;
    for (size_t i = 0; i < COUNT_OF(SHARES); i++) {
        at = (MapPoint){a.x + (b.x - a.x) * SHARES[i], a.y + (b.y - a.y) * SHARES[i]};
        if (!touches_name(chart, at, path->a) && !touches_name(chart, at, path->b))
            break;
    }
    return at;
}

static void draw_paths(const Chart *chart) {
    const CodexMap *map = chart->map;
    double zoom = chart->zoom;
    buf_printf(chart->out,
               "<g stroke=\"#6a4526\" stroke-width=\"%.1f\" stroke-dasharray=\"%.1f\" stroke-linecap=\"round\">\n",
               2.4 * zoom, 6 * zoom);
    for (const CodexPath *path = map->paths; path < map->paths + map->path_count; path++) {
        MapPoint a = site_point(chart, path->a), b = site_point(chart, path->b);
        buf_printf(chart->out, "<path d=\"M%.1f %.1fL%.1f %.1f\"/>\n", a.x, a.y, b.x, b.y);
    }
    buf_printf(chart->out, "</g>\n<g font-size=\"%.1f\" text-anchor=\"middle\" fill=\"#5a3a1e\">\n", 11 * zoom);
    for (const CodexPath *path = map->paths; path < map->paths + map->path_count; path++) {
        MapPoint at = place_minutes(chart, path);
        const char *minutes = str_format(chart->arena, "%g", path->minutes);
        double width = (7.0 * (double)strlen(minutes) + 10) * zoom;
        buf_printf(chart->out,
                   "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" fill=\"#fffaf0\"/>\n",
                   at.x - width / 2, at.y - 8 * zoom, width, 16 * zoom, 8 * zoom);
        svg_label(chart->out, at.x, at.y + 4 * zoom, "", minutes);
    }
    buf_puts(chart->out, "</g>\n");
}

/* Lettering with a pale edge, so that it reads over paths and dark land. */
static void draw_name(const Chart *chart, MapPoint at, double size, const char *weight, const char *text) {
    const char *font = str_format(chart->arena, "font-size=\"%.1f\" font-weight=\"%s\"", size, weight);
    svg_label(chart->out, at.x, at.y,
              str_format(chart->arena,
                         "%s fill=\"none\" stroke=\"#fffaf0\" stroke-opacity=\"0.8\" stroke-width=\"%.1f\"", font,
                         3.5 * chart->zoom),
              text);
    svg_label(chart->out, at.x, at.y, font, text);
}

static void draw_mark(const Chart *chart, MapPoint at, double zoom, bool start, const char *text) {
    buf_printf(chart->out,
               "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\" stroke=\"#fffaf0\" stroke-width=\"%.1f\"/>\n",
               at.x, at.y, (start ? 13 : 11) * zoom, start ? "#c8372d" : "#3c342a", 2 * zoom);
    svg_label(chart->out, at.x, at.y + 4 * zoom,
              str_format(chart->arena, "font-size=\"%.1f\" font-weight=\"bold\" fill=\"#fff\" text-anchor=\"middle\"",
                         11 * zoom),
              text);
}

static void draw_site(const Chart *chart, uint32_t index) {
    const CodexSite *site = &chart->map->sites[index];
    MapPoint at = site_point(chart, index);
    double zoom = chart->zoom;
    buf_puts(chart->out, "<g><title>");
    svg_add_text(chart->out, site->type);
    for (size_t i = 0; i < chart->map->axis_count; i++)
        svg_add_text(chart->out, str_format(chart->arena, "\n%s %g", chart->map->axes[i], site->values[i]));
    buf_puts(chart->out, "</title>\n");
    draw_mark(chart, at, zoom, index == chart->map->start, str_format(chart->arena, "%u", index));
    const char *detail = site->ordinal ? str_format(chart->arena, "no. %u", site->ordinal) : site->variant;
    draw_name(chart, (MapPoint){at.x, at.y + 27 * zoom}, 13 * zoom, "bold", site_name(chart, site));
    if (detail && !locale_site(chart->arena, chart->content, site))
        draw_name(chart, (MapPoint){at.x, at.y + 41 * zoom}, 11 * zoom, "normal", detail);
    buf_puts(chart->out, "</g>\n");
}

static void draw_scale(const Chart *chart) {
    if (!(chart->map->diameter > 0))
        return;
    double metres = pow(10, floor(log10(chart->map->diameter / 4)));
    metres *= chart->map->diameter / 4 >= 5 * metres ? 5 : chart->map->diameter / 4 >= 2 * metres ? 2 : 1;
    buf_printf(chart->out, "<path d=\"M36 %dv8h%.1fv-8\" fill=\"none\" stroke=\"#fff\" stroke-width=\"2\"/>\n",
               CHART - 40, metres / chart->map->diameter * 2 * TERRAIN_RADIUS * SCALE);
    svg_label(chart->out, 44, CHART - 40, "font-size=\"13\" fill=\"#fff\"",
              metres < 1000 ? str_format(chart->arena, "%g m", metres)
                            : str_format(chart->arena, "%g km", metres / 1000));
}

static void draw_legend(const Chart *chart, const char *title) {
    Buf *out = chart->out;
    double left = CHART + 24, y = 120;
    buf_printf(out,
               "<rect x=\"%d\" width=\"%d\" height=\"%d\" fill=\"#faf6ea\"/>\n<g font-size=\"14\" fill=\"#2e2920\">\n",
               CHART, PANEL, CHART);
    svg_label(out, left, 52, "font-size=\"20\" font-weight=\"bold\"", title);
    svg_label(out, left, 76, "fill=\"#6d6555\"",
              str_format(chart->arena, "%zu sites, %zu paths", chart->map->site_count, chart->map->path_count));
    for (uint32_t i = 0; i < MIN(chart->lands.count, MOST_IN_LEGEND); i++) {
        const Land *land = &chart->lands.items[i];
        const char *name = locale_text(chart->arena, chart->content, "location_texts.%s.display_name", land->type);
        buf_printf(out,
                   "<rect x=\"%.0f\" y=\"%.0f\" width=\"26\" height=\"20\" rx=\"4\" fill=\"%s\" stroke=\"#0003\"/>\n",
                   left, y - 15, land->colour);
        svg_label(out, left + 36, y, "", name ? name : land->type);
        svg_label(out, CHART + PANEL - 24, y, "text-anchor=\"end\" fill=\"#6d6555\"",
                  str_format(chart->arena, "%u", land->sites));
        y += 32;
    }
    draw_mark(chart, (MapPoint){left + 13, y + 16}, 0.8, true, "");
    svg_label(out, left + 36, y + 21, "", "where a game starts");
    buf_printf(out, "<path d=\"M%.0f %.0fh26\" stroke=\"#6a4526\" stroke-width=\"2.4\" stroke-dasharray=\"6 4\"/>\n",
               left, y + 48);
    svg_label(out, left + 36, y + 53, "", "a path, in minutes");
    buf_puts(out, "</g>\n");
}

void map_write_svg(const CodexMap *map, const Content *content, uint32_t seed, Buf *out) {
    Chart chart = {.out = out, .arena = out->arena, .map = map, .content = content};
    chart.zoom = fmin(1, sqrt(26.0 / (double)map->site_count));
    const char *title = str_format(out->arena, "Seed %u", seed);
    svg_open(out, CHART + PANEL, CHART, title);
    draw_sea(&chart, seed);
    draw_land(&chart);
    draw_paths(&chart);
    buf_puts(out, "<g text-anchor=\"middle\" fill=\"#2e2920\" stroke-linejoin=\"round\">\n");
    for (uint32_t i = 0; i < map->site_count; i++)
        draw_site(&chart, i);
    buf_puts(out, "</g>\n");
    draw_scale(&chart);
    draw_legend(&chart, title);
    buf_puts(out, "</svg>\n");
}
