/* The runs. Each has a session of its own, and records the watched values after every tick and every command. */
#include "simulation/sim/sim.h"

#include <math.h>

enum { DEFAULT_INTERVAL = 15 };

typedef struct Recorder {
    const Sim *sim;
    Arena arena;
    Session session;
    SimRun run;
    double elapsed;     /* minutes, before the present command */
    double latest_time; /* of `latest` */
    double latest[SIM_WATCH_LIMIT];
    CodexId objects[SIM_WATCH_LIMIT];
} Recorder;

static void double_interval(SimRun *run, size_t width) {
    run->row_count = (run->row_count + 1) / 2;
    run->interval *= 2;
    for (size_t row = 1; row < run->row_count; row++)
        memcpy(&run->rows[row * width], &run->rows[2 * row * width], width * sizeof *run->rows);
}

/* The latest values held until now, so they fill every row before it. */
static void fill_rows_before(Recorder *recorder, double now) {
    SimRun *run = &recorder->run;
    size_t width = recorder->sim->watches.count;
    while (run->row_count * run->interval < now) {
        if (run->row_count == SIM_POINT_LIMIT)
            double_interval(run, width);
        else
            memcpy(&run->rows[run->row_count++ * width], recorder->latest, width * sizeof *run->rows);
    }
}

static void record(Recorder *recorder, double now, const double *values) {
    recorder->latest_time = fmax(now, recorder->latest_time);
    fill_rows_before(recorder, recorder->latest_time);
    memcpy(recorder->latest, values, sizeof recorder->latest);
}

/* A symbol has no place on a scale. */
static double plottable(const CodexWorld *world, double value) {
    return codex_value_name(world, value) ? NAN : value;
}

static void on_tick(void *context) {
    Recorder *recorder = context;
    CodexWorld *world = recorder->session.world;
    double values[SIM_WATCH_LIMIT] = {0};
    for (uint32_t i = 0; i < recorder->sim->watches.count; i++)
        values[i] = plottable(world, codex_peek(world, recorder->objects[i], recorder->sim->watches.items[i].property));
    record(recorder, recorder->elapsed + codex_outcome(world)->minutes, values);
}

static void after_command(Recorder *recorder) {
    Session *session = &recorder->session;
    double values[SIM_WATCH_LIMIT] = {0};
    for (uint32_t i = 0; i < recorder->sim->watches.count; i++) {
        const Watched *watch = &recorder->sim->watches.items[i];
        CodexId object = recorder->objects[i] = session_object(session, str_from(watch->object));
        CodexValue value;
        bool found = codex_in_world(session->world, object) &&
                     codex_read(session->world, object, watch->property, &value) == CODEX_OK;
        values[i] = found ? plottable(session->world, value.effective) : NAN;
    }
    recorder->elapsed += session->took;
    record(recorder, recorder->elapsed, values);
}

static void count_line(Sim *sim, uint32_t run, uint32_t line, LineResult verdict) {
    Tally *tally = &sim->tallies[line];
    tally->reached++;
    tally->passed += !verdict.code;
    if (verdict.code == E_RUNTIME)
        sim->world_failed = true;
    unsigned first = tally->first_failure;
    while (verdict.code && run < first && !atomic_compare_exchange_weak(&tally->first_failure, &first, run))
        ;
}

static SessionOptions options_of_run(const Sim *sim, uint32_t run, const Arena *arena) {
    return (SessionOptions){.seed = sim->first_seed + run, .fixed_seed = true, .on_exhausted = arena->on_exhausted};
}

static void show_progress(Sim *sim) {
    uint32_t done = ++sim->finished;
    if (sim->progress)
        sim->progress(done, sim->run_count);
}

static void run_script(Sim *sim, Recorder *recorder, uint32_t index) {
    after_command(recorder);
    for (uint32_t i = 0; i < sim->script.count; i++) {
        const ScenarioLine *line = &sim->script.items[i];
        LineResult verdict = session_run(&recorder->session, line);
        count_line(sim, index, i, verdict);
        if (line_is_command(line))
            after_command(recorder);
        if (!session_goes_on(line, verdict)) {
            recorder->run.stopped_at = verdict.code ? i : NO_INDEX;
            break;
        }
    }
    fill_rows_before(recorder, nextafter(recorder->latest_time, INFINITY));
}

static void record_run(Sim *sim, Recorder *recorder, uint32_t index) {
    size_t row_size = sim->watches.count * sizeof(double);
    recorder->run.rows = arena_alloc_array(&recorder->arena, SIM_POINT_LIMIT, row_size);
    SessionOptions options = options_of_run(sim, index, &recorder->arena);
    options.context = recorder;
    options.on_tick = sim->watches.count ? on_tick : NULL;
    if (session_open(&recorder->session, sim->content, options).code)
        sim->world_failed = true;
    run_script(sim, recorder, index);
    double *kept = malloc(recorder->run.row_count * row_size + 1);
    if (!kept)
        arena_exhausted(&recorder->arena);
    recorder->run.rows = memcpy(kept, recorder->run.rows, recorder->run.row_count * row_size);
    sim->runs[index] = recorder->run;
}

static void record_within_memory(Sim *sim, Recorder *recorder, uint32_t index) {
    jmp_buf exhausted;
    recorder->arena.on_exhausted = &exhausted;
    if (setjmp(exhausted))
        sim->out_of_memory = true;
    else
        record_run(sim, recorder, index);
    session_close(&recorder->session);
    arena_free(&recorder->arena);
    recorder->arena.on_exhausted = NULL;
}

static void run_one(void *context, size_t index) {
    Sim *sim = context;
    Recorder recorder = {.sim = sim, .run = {.interval = sim->interval, .stopped_at = NO_INDEX}};
    if (!sim->out_of_memory)
        record_within_memory(sim, &recorder, (uint32_t)index);
    show_progress(sim);
}

/* Runs a seed again as far as a line, for the messages of all the lines that failed there first. */
static void explain_run(Sim *sim, uint32_t run, uint32_t last_line) {
    Session session;
    session_open(&session, sim->content, options_of_run(sim, run, sim->arena));
    for (uint32_t i = 0; i <= last_line; i++) {
        LineResult verdict = session_run(&session, &sim->script.items[i]);
        if (sim->tallies[i].first_failure == run)
            sim->tallies[i].message = str_copy(sim->arena, str_from(verdict.message ? verdict.message : ""));
    }
    session_close(&session);
}

/* From the last line up, so that no seed runs again twice. */
static void explain_failures(Sim *sim) {
    for (uint32_t i = sim->script.count; i-- > 0;)
        if (sim->tallies[i].first_failure != NO_INDEX && !sim->tallies[i].message)
            explain_run(sim, sim->tallies[i].first_failure, i);
}

static double tick_length(const Sim *sim) {
    Session session;
    session_open(&session, sim->content, options_of_run(sim, 0, sim->arena));
    double step = codex_raw(session.world, codex_root(session.world), "minutes_per_tick");
    session_close(&session);
    return step > 0 ? step : DEFAULT_INTERVAL;
}

void sim_run(Sim *sim) {
    sim->runs = NEW_ARRAY(sim->arena, SimRun, sim->run_count);
    sim->tallies = NEW_ARRAY(sim->arena, Tally, sim->script.count);
    for (uint32_t i = 0; i < sim->script.count; i++)
        sim->tallies[i].first_failure = NO_INDEX;
    if (sim->interval == 0)
        sim->interval = tick_length(sim);
    sim->run_jobs(sim->run_count, sim->threads, run_one, sim);
    if (sim->out_of_memory)
        arena_exhausted(sim->arena);
    explain_failures(sim);
    for (uint32_t i = 0; i < sim->run_count; i++)
        sim->interval = fmax(sim->interval, sim->runs[i].interval);
    for (SimRun *run = sim->runs; run < sim->runs + sim->run_count; run++) {
        while (run->interval < sim->interval)
            double_interval(run, sim->watches.count);
        sim->row_count = MAX(sim->row_count, run->row_count);
    }
}

void sim_free(Sim *sim) {
    for (uint32_t i = 0; sim->runs && i < sim->run_count; i++)
        free(sim->runs[i].rows);
}
