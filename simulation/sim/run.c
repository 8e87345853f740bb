/* The runs. Each has a session of its own, and records the watched values after every tick and every command. */
#include "simulation/scenario/runner.h"
#include "simulation/sim/sim.h"

#include <math.h>

enum { DEFAULT_INTERVAL = 15 };

/* How one line has gone in one run. */
typedef enum LineState { LINE_UNREACHED, LINE_HELD, LINE_UNDECIDED, LINE_FAILED } LineState;

typedef struct Recorder {
    const Sim *sim;
    Arena arena;
    Session session;
    SimRun run;
    uint8_t *states;    /* a LineState for each line */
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

static double count_of(const Recorder *recorder, uint32_t watch) {
    const Session *session = &recorder->session;
    const ScenarioLine *counted = &recorder->sim->watches.items[watch].counted;
    CodexId owner = recorder->objects[watch];
    bool is_there = codex_in_world(session->world, owner) &&
                    (!counted->slot.text.length || codex_has_slot(session->world, owner, counted->slot.text.data));
    return is_there ? (double)session_count(session, owner, counted) : NAN;
}

static void on_tick(void *context) {
    Recorder *recorder = context;
    CodexWorld *world = recorder->session.world;
    double values[SIM_WATCH_LIMIT] = {0};
    for (uint32_t i = 0; i < recorder->sim->watches.count; i++) {
        const char *property = recorder->sim->watches.items[i].property;
        values[i] =
            property ? plottable(world, codex_peek(world, recorder->objects[i], property)) : count_of(recorder, i);
    }
    record(recorder, recorder->elapsed + session_minutes_so_far(&recorder->session), values);
}

static void after_command(Recorder *recorder) {
    Session *session = &recorder->session;
    double values[SIM_WATCH_LIMIT] = {0};
    for (uint32_t i = 0; i < recorder->sim->watches.count; i++) {
        const Watched *watch = &recorder->sim->watches.items[i];
        CodexId object = recorder->objects[i] = session_object(session, str_from(watch->object));
        CodexValue value;
        bool found = watch->property && codex_in_world(session->world, object) &&
                     codex_read(session->world, object, watch->property, &value) == CODEX_OK;
        values[i] = found ? plottable(session->world, value.effective) : watch->property ? NAN : count_of(recorder, i);
    }
    recorder->elapsed += session->took;
    record(recorder, recorder->elapsed, values);
}

/* A line counts once for each run that reaches it, and as held if it held every time. */
static void count_line(Sim *sim, uint8_t *state, uint32_t run, const LineRun *step) {
    Tally *tally = &sim->tallies[step->index];
    LineResult verdict = step->verdict;
    if (*state != LINE_FAILED)
        *state = verdict.code ? LINE_FAILED : step->is_decided ? LINE_HELD : LINE_UNDECIDED;
    if (verdict.code == E_RUNTIME)
        sim->world_failed = true;
    unsigned first = tally->first_failure;
    while (verdict.code && run < first && !atomic_compare_exchange_weak(&tally->first_failure, &first, run))
        ;
}

static bool has_choices(const Script *script) {
    FOR_EACH (const ScenarioLine, line, *script)
        if (line->verb == VERB_CHOOSE)
            return true;
    return false;
}

static SessionOptions options_of_run(const Sim *sim, uint32_t run, const Arena *arena) {
    return (SessionOptions){.seed = sim->first_seed + run,
                            .fixed_seed = true,
                            .chooses_at_random = !has_choices(&sim->script),
                            .on_exhausted = arena->on_exhausted};
}

static void show_progress(Sim *sim) {
    uint32_t done = ++sim->finished;
    if (sim->progress)
        sim->progress(done, sim->run_count);
}

static void run_script(Sim *sim, Recorder *recorder, uint32_t index) {
    Runner runner = {.session = &recorder->session, .script = &sim->script};
    recorder->states = NEW_ARRAY(&recorder->arena, uint8_t, sim->script.count);
    after_command(recorder);
    for (LineRun step; runner_step(&runner, &step);) {
        count_line(sim, &recorder->states[step.index], index, &step);
        if (line_is_command(step.line))
            after_command(recorder);
        if (runner.stopped && step.verdict.code)
            recorder->run.stopped_at = step.index;
    }
    for (uint32_t i = 0; i < sim->script.count; i++) {
        sim->tallies[i].reached += recorder->states[i] != LINE_UNREACHED;
        sim->tallies[i].passed += recorder->states[i] == LINE_HELD;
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

/* Runs a seed again, for the messages of all the lines that failed there first. */
static void explain_run(Sim *sim, uint32_t run) {
    uint32_t unexplained = 0;
    for (uint32_t i = 0; i < sim->script.count; i++)
        unexplained += sim->tallies[i].first_failure == run;
    Session session;
    session_open(&session, sim->content, options_of_run(sim, run, sim->arena));
    Runner runner = {.session = &session, .script = &sim->script};
    for (LineRun step; unexplained && runner_step(&runner, &step);) {
        Tally *tally = &sim->tallies[step.index];
        if (tally->first_failure == run && step.verdict.code && !tally->message) {
            tally->message = str_copy(sim->arena, str_from(step.verdict.message));
            unexplained--;
        }
    }
    session_close(&session);
}

/* A failure that came from outside the world, such as a save's, may not come again. */
static void explain_failures(Sim *sim) {
    for (Tally *tally = sim->tallies; tally < sim->tallies + sim->script.count; tally++) {
        if (tally->first_failure != NO_INDEX && !tally->message)
            explain_run(sim, tally->first_failure);
        tally->message = tally->message ? tally->message : "";
    }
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
