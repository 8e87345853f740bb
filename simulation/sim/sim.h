/* Running one scenario over many seeds, and summing the runs up. The results do not depend on the number of threads. */
#ifndef SIMULATION_SIM_SIM_H
#define SIMULATION_SIM_SIM_H

#include "simulation/scenario/session.h"

#include <stdatomic.h>

enum {
    SIM_WATCH_LIMIT = 16,
    SIM_SERIES_LIMIT = 100000, /* seeds times watched values */
    SIM_POINT_LIMIT = 512,     /* in one series; past it the interval doubles */
};

typedef struct Watched {
    const char *text;              /* `medic.hydration`, or `count berry in camp` */
    const char *object, *property; /* the two parts of the first; of a count, the owner and NULL */
    ScenarioLine counted;          /* the KIND and the PLACE of a count */
} Watched;

typedef struct SimRun {
    /* Row i holds each watched value as it was after i intervals; NaN where there was none. */
    double *rows;
    uint32_t row_count;
    double interval;
    uint32_t stopped_at; /* the index of the line that ended it early, or NO_INDEX */
} SimRun;

/* Over all the runs, for one line of the script. */
typedef struct Tally {
    atomic_uint reached, passed;
    atomic_uint first_failure; /* the index of a run, or NO_INDEX */
    const char *message;       /* of the failure in that run */
} Tally;

typedef struct Sim {
    Arena *arena;
    const Content *content;
    Module *module; /* the scenario's */
    Script script;
    VEC(Watched) watches;
    uint32_t first_seed, run_count;
    double interval; /* in minutes; 0 for one tick. After sim_run, that of every run */
    unsigned threads;
    /* Calls `job` once for each index below `count`, in any order and on at most so many threads. */
    void (*run_jobs)(size_t count, unsigned threads, void (*job)(void *context, size_t index), void *context);
    void (*progress)(uint64_t done, uint64_t total); /* called after each run, on its thread; may be NULL */

    SimRun *runs;
    Tally *tallies;
    uint32_t row_count; /* of the longest run */
    atomic_uint finished;
    atomic_bool world_failed, out_of_memory;
} Sim;

/* If memory runs out, on any thread, it does as `arena` does. */
void sim_run(Sim *sim);
void sim_free(Sim *sim);

/* One watched value at one time, over the runs that had it then. */
typedef struct Spread {
    uint32_t runs;
    double least, p5, p25, median, p75, p95, most, mean;
} Spread;

/* `row_count` of them. */
Spread *sim_spreads(const Sim *sim, uint32_t watch);

void sim_write_text(const Sim *sim, Buf *out);
void sim_write_json(const Sim *sim, Buf *out);
void sim_write_csv(const Sim *sim, Buf *out);
void sim_write_svg(const Sim *sim, Buf *out);

#endif
