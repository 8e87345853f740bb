/* The watched values over time, one panel each: the median, and bands for a half and nine tenths of the runs. */
#include "simulation/sim/sim.h"
#include "support/notations/svg.h"

#include <math.h>

enum { WIDTH = 960, HEADER = 84, PANEL = 290, LEFT = 76, PLOT_WIDTH = 820, PLOT_TOP = 34, PLOT_HEIGHT = 200 };

#define INK "#1f5f9e"
#define DROP_OUT "#c8552d"

typedef struct Scale {
    double low, high, step;
} Scale;

typedef struct Panel {
    Buf *out;
    const Sim *sim;
    const Spread *spreads;
    Scale values, time; /* the latter in `unit`s */
    double unit;        /* in minutes */
    const char *unit_name;
} Panel;

/* A step of 1, 2 or 5 times a power of ten that makes at most so many intervals. */
static double round_step(double span, int intervals) {
    double least = span / intervals, power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static Scale value_scale(const Panel *panel) {
    double low = INFINITY, high = -INFINITY;
    for (const Spread *at = panel->spreads; at < panel->spreads + panel->sim->row_count; at++) {
        low = at->runs ? fmin(low, at->p5) : low;
        high = at->runs ? fmax(high, at->p95) : high;
    }
    if (!isfinite(high - low))
        return (Scale){0, 1, 1};
    if (high - low <= 1e-6 * fabs(high)) {
        double margin = fmax(1, fabs(high) / 10);
        low -= margin;
        high += margin;
    }
    double step = round_step(high - low, 5);
    return (Scale){floor(low / step) * step, ceil(high / step) * step, step};
}

static double x_of(const Panel *panel, double time) {
    return LEFT + time / panel->time.high * PLOT_WIDTH;
}

static double y_of(const Scale *scale, double value) {
    return PLOT_TOP + (scale->high - value) / (scale->high - scale->low) * PLOT_HEIGHT;
}

static void draw_axes(const Panel *panel) {
    Buf *out = panel->out;
    const Scale *values = &panel->values;
    for (int i = 0; i <= lround((values->high - values->low) / values->step); i++) {
        double value = (round(values->low / values->step) + i) * values->step, y = y_of(values, value);
        buf_printf(out, "<path d=\"M%d %.1fh%d\" stroke=\"%s\"/>\n", LEFT, y, PLOT_WIDTH, i ? "#e6e6e6" : "#999");
        svg_label(out, LEFT - 8, y + 4, "text-anchor=\"end\"", str_format(out->arena, "%.8g", value));
    }
    for (int i = 0; i * panel->time.step <= panel->time.high; i++) {
        double x = x_of(panel, i * panel->time.step);
        buf_printf(out, "<path d=\"M%.1f %dv5\" stroke=\"#999\"/>\n", x, PLOT_TOP + PLOT_HEIGHT);
        svg_label(out, x, PLOT_TOP + PLOT_HEIGHT + 19, "text-anchor=\"middle\"",
                  str_format(out->arena, "%g", i * panel->time.step));
    }
    svg_label(out, LEFT + PLOT_WIDTH / 2.0, PLOT_TOP + PLOT_HEIGHT + 38, "text-anchor=\"middle\"", panel->unit_name);
}

static void add_point(const Panel *panel, bool first, uint32_t row, double y) {
    buf_printf(panel->out, "%c%.1f %.1f", first ? 'M' : 'L', x_of(panel, row * panel->sim->interval / panel->unit), y);
}

static void draw_band(const Panel *panel, uint32_t start, uint32_t end, bool inner) {
    const Spread *spreads = panel->spreads;
    buf_printf(panel->out, "<path fill=\"" INK "\" fill-opacity=\"%s\" d=\"", inner ? "0.3" : "0.14");
    for (uint32_t row = start; row < end; row++)
        add_point(panel, row == start, row, y_of(&panel->values, inner ? spreads[row].p75 : spreads[row].p95));
    for (uint32_t row = end; row-- > start;)
        add_point(panel, false, row, y_of(&panel->values, inner ? spreads[row].p25 : spreads[row].p5));
    buf_puts(panel->out, "Z\"/>\n");
}

/* Some run has a value in each of these rows. */
static void draw_stretch(const Panel *panel, uint32_t start, uint32_t end) {
    draw_band(panel, start, end, false);
    draw_band(panel, start, end, true);
    buf_puts(panel->out, "<path fill=\"none\" stroke=\"" INK "\" stroke-width=\"2\" stroke-linejoin=\"round\""
                         " stroke-linecap=\"round\" d=\"");
    for (uint32_t row = start; row < end; row++)
        add_point(panel, row == start, row, y_of(&panel->values, panel->spreads[row].median));
    buf_puts(panel->out, "h0\"/>\n");
}

/* Bands over the survivors alone would flatter a deadly world, so the share of runs behind them is drawn too. */
static void draw_share_of_runs(const Panel *panel) {
    const Sim *sim = panel->sim;
    Scale share = {0, sim->run_count, 0};
    uint32_t full_rows = 0;
    for (uint32_t row = 0; row < sim->row_count; row++)
        full_rows += panel->spreads[row].runs == sim->run_count;
    if (full_rows == sim->row_count)
        return;
    buf_puts(panel->out,
             "<path fill=\"none\" stroke=\"" DROP_OUT "\" stroke-width=\"1.5\" stroke-dasharray=\"5 3\" d=\"");
    for (uint32_t row = 0; row < sim->row_count; row++)
        add_point(panel, row == 0, row, y_of(&share, panel->spreads[row].runs));
    buf_puts(panel->out, "\"/>\n");
    for (int percent = 0; percent <= 100; percent += 50)
        svg_label(panel->out, LEFT + PLOT_WIDTH + 8, y_of(&share, share.high * percent / 100) + 4,
                  "fill=\"" DROP_OUT "\"", str_format(sim->arena, "%d%%", percent));
    svg_label(panel->out, LEFT + PLOT_WIDTH, 20, "text-anchor=\"end\" fill=\"" DROP_OUT "\"",
              "dashed: runs that have the value");
}

static void draw_panel(const Sim *sim, uint32_t watch, Buf *out) {
    double minutes = fmax(sim->row_count - 1.0, 1) * sim->interval;
    Panel panel = {.out = out, .sim = sim, .spreads = sim_spreads(sim, watch)};
    panel.unit = minutes > 3 * MINUTES_IN_DAY ? MINUTES_IN_DAY : minutes > 3 * MINUTES_IN_HOUR ? MINUTES_IN_HOUR : 1;
    panel.unit_name = panel.unit == MINUTES_IN_DAY ? "days" : panel.unit == MINUTES_IN_HOUR ? "hours" : "minutes";
    panel.time = (Scale){0, minutes / panel.unit, round_step(minutes / panel.unit, 12)};
    panel.values = value_scale(&panel);
    buf_printf(out, "<g transform=\"translate(0 %u)\">\n", HEADER + watch * PANEL);
    svg_label(out, LEFT, 20, "font-size=\"15\" font-weight=\"bold\" fill=\"#222\"", sim->watches.items[watch].text);
    draw_axes(&panel);
    for (uint32_t row = 0, start = 0; row <= sim->row_count; row++) {
        if (row < sim->row_count && panel.spreads[row].runs)
            continue;
        if (row > start)
            draw_stretch(&panel, start, row);
        start = row + 1;
    }
    draw_share_of_runs(&panel);
    buf_puts(out, "</g>\n");
}

static void draw_key(Buf *out, int x, int height, const char *opacity, const char *text) {
    buf_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"24\" height=\"%d\" fill=\"" INK "\" fill-opacity=\"%s\"/>\n", x,
               60 - height / 2, height, opacity);
    svg_label(out, x + 31, 64, "", text);
}

void sim_write_svg(const Sim *sim, Buf *out) {
    const char *title = str_format(sim->arena, "%s, seeds %u to %u", sim->module->sources.items[0]->name,
                                   sim->first_seed, sim->first_seed + sim->run_count - 1);
    svg_open(out, WIDTH, HEADER + PANEL * sim->watches.count, title);
    buf_puts(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n<g font-size=\"12\" fill=\"#555\">\n");
    svg_label(out, LEFT, 36, "font-size=\"19\" font-weight=\"bold\" fill=\"#222\"", title);
    draw_key(out, LEFT, 2, "1", "median");
    draw_key(out, LEFT + 100, 12, "0.4", "25% to 75% of runs");
    draw_key(out, LEFT + 270, 12, "0.14", "5% to 95%");
    for (uint32_t i = 0; i < sim->watches.count; i++)
        draw_panel(sim, i, out);
    buf_puts(out, "</g>\n</svg>\n");
}
