/* What the runs add up to: as text, JSON and CSV. */
#include "simulation/sim/sim.h"
#include "support/notations/csv.h"
#include "support/notations/json.h"
#include "support/text/number.h"

#include <math.h>

static int compare_numbers(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return COMPARE(a, b);
}

/* Interpolates between the two nearest ranks. */
static double quantile(const double *sorted, uint32_t count, double share) {
    double rank = share * (count - 1);
    uint32_t below = (uint32_t)rank, above = MIN(below + 1, count - 1);
    return sorted[below] + (sorted[above] - sorted[below]) * (rank - below);
}

static Spread spread_of(double *values, uint32_t count) {
    if (!count)
        return (Spread){0};
    stable_sort(values, count, sizeof *values, compare_numbers);
    double sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += values[i];
    return (Spread){.runs = count,
                    .least = values[0],
                    .p5 = quantile(values, count, 0.05),
                    .p25 = quantile(values, count, 0.25),
                    .median = quantile(values, count, 0.5),
                    .p75 = quantile(values, count, 0.75),
                    .p95 = quantile(values, count, 0.95),
                    .most = values[count - 1],
                    .mean = sum / count};
}

Spread *sim_spreads(const Sim *sim, uint32_t watch) {
    Spread *spreads = NEW_ARRAY(sim->arena, Spread, sim->row_count);
    double *values = NEW_ARRAY(sim->arena, double, sim->run_count);
    for (size_t row = 0; row < sim->row_count; row++) {
        uint32_t count = 0;
        for (const SimRun *run = sim->runs; run < sim->runs + sim->run_count; run++)
            if (row < run->row_count && isfinite(run->rows[row * sim->watches.count + watch]))
                values[count++] = run->rows[row * sim->watches.count + watch];
        spreads[row] = spread_of(values, count);
    }
    return spreads;
}

/* Every expectation, and each command that ended some run. */
static bool is_reported(const Sim *sim, uint32_t line) {
    return line_is_expectation(&sim->script.items[line]) || sim->tallies[line].first_failure != NO_INDEX;
}

static uint32_t line_number(const Sim *sim, uint32_t line) {
    return source_line_of(sim->module->sources.items[0], sim->script.items[line].span.start);
}

static uint32_t completed_runs(const Sim *sim) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < sim->run_count; i++)
        count += sim->runs[i].stopped_at == NO_INDEX;
    return count;
}

static void add_line(const Sim *sim, uint32_t index, Buf *out) {
    const Tally *tally = &sim->tallies[index];
    const ScenarioLine *line = &sim->script.items[index];
    uint32_t reached = tally->reached, passed = tally->passed, first = tally->first_failure;
    /* Rounded down, so that 100% means every run. */
    const char *share = reached ? str_format(sim->arena, "%.1f%%", floor(1000.0 * passed / reached) / 10) : "-";
    buf_printf(out, "%5u  %6s  %13s  %.*s\n", line_number(sim, index), share,
               str_format(sim->arena, "%u/%u", passed, reached), STR_ARG(module_text(sim->module, line->span)));
    if (first != NO_INDEX)
        buf_printf(out, "%32sseed %u: %s\n", "", sim->first_seed + first, tally->message);
}

/* At the last time when most of the runs still had the value; a few survivors would say little. */
static void add_last_spread(const Sim *sim, uint32_t watch, Buf *out) {
    const Spread *spreads = sim_spreads(sim, watch);
    uint32_t rows = sim->row_count, most = 0;
    for (uint32_t row = 0; row < rows; row++)
        most = MAX(most, spreads[row].runs);
    while (rows && spreads[rows - 1].runs <= most / 2)
        rows--;
    buf_puts(out, sim->watches.items[watch].text);
    if (!rows) {
        buf_puts(out, " never had a number\n");
        return;
    }
    const Spread *last = &spreads[rows - 1];
    buf_printf(out, " after %.10g min: median %g, 5%% to 95%% %g to %g, in %u of the runs\n",
               (rows - 1) * sim->interval, last->median, last->p5, last->p95, last->runs);
}

void sim_write_text(const Sim *sim, Buf *out) {
    buf_printf(out, "%s, seeds %u to %u: %u of %u runs reached the end\n", sim->module->sources.items[0]->path,
               sim->first_seed, sim->first_seed + sim->run_count - 1, completed_runs(sim), sim->run_count);
    const char *heading = " line    held           runs\n";
    for (uint32_t i = 0; i < sim->script.count; i++) {
        if (!is_reported(sim, i))
            continue;
        buf_puts(out, heading);
        heading = "";
        add_line(sim, i, out);
    }
    for (uint32_t i = 0; i < sim->watches.count; i++)
        add_last_spread(sim, i, out);
}

static void write_line(const Sim *sim, uint32_t index, Json *json) {
    const Tally *tally = &sim->tallies[index];
    uint32_t first = tally->first_failure;
    json_open(json, '{');
    json_number(json_key(json, "line"), line_number(sim, index));
    json_str(json_key(json, "text"), module_text(sim->module, sim->script.items[index].span));
    json_bool(json_key(json, "expectation"), line_is_expectation(&sim->script.items[index]));
    json_number(json_key(json, "reached"), tally->reached);
    json_number(json_key(json, "held"), tally->passed);
    if (first != NO_INDEX) {
        json_number(json_key(json, "first_failing_seed"), sim->first_seed + first);
        json_text(json_key(json, "message"), tally->message);
    }
    json_close(json, '}');
}

static void write_spreads(const Sim *sim, uint32_t watch, Json *json) {
    static const char *const KEYS[] = {"minute", "runs", "min", "p5", "p25", "median", "p75", "p95", "max", "mean"};
    const Spread *spreads = sim_spreads(sim, watch);
    json_open(json_key(json, sim->watches.items[watch].text), '[');
    for (uint32_t row = 0; row < sim->row_count; row++) {
        const Spread *at = &spreads[row];
        double values[] = {row * sim->interval, at->runs, at->least, at->p5,   at->p25,
                           at->median,          at->p75,  at->p95,   at->most, at->mean};
        if (!at->runs)
            continue;
        json_open(json, '{');
        for (size_t i = 0; i < COUNT_OF(KEYS); i++)
            json_number(json_key(json, KEYS[i]), values[i]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void sim_write_json(const Sim *sim, Buf *out) {
    Json json = {.out = out, .indent = 2};
    json_open(&json, '{');
    json_number(json_key(&json, "first_seed"), sim->first_seed);
    json_number(json_key(&json, "runs"), sim->run_count);
    json_number(json_key(&json, "completed"), completed_runs(sim));
    json_open(json_key(&json, "lines"), '[');
    for (uint32_t i = 0; i < sim->script.count; i++)
        if (is_reported(sim, i))
            write_line(sim, i, &json);
    json_close(&json, ']');
    json_open(json_key(&json, "watches"), '{');
    for (uint32_t i = 0; i < sim->watches.count; i++)
        write_spreads(sim, i, &json);
    json_close(&json, '}');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

void sim_write_csv(const Sim *sim, Buf *out) {
    buf_puts(out, "seed,minute");
    FOR_EACH (const Watched, watch, sim->watches) {
        buf_putc(out, ',');
        csv_add_text(out, str_from(watch->text));
    }
    buf_putc(out, '\n');
    for (uint32_t i = 0; i < sim->run_count; i++) {
        const double *value = sim->runs[i].rows;
        for (uint32_t row = 0; row < sim->runs[i].row_count; row++) {
            buf_printf(out, "%u,", sim->first_seed + i);
            number_add(out, row * sim->interval);
            for (uint32_t column = 0; column < sim->watches.count; column++, value++) {
                buf_putc(out, ',');
                if (isfinite(*value))
                    number_add(out, *value);
            }
            buf_putc(out, '\n');
        }
    }
}
