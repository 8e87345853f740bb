/* One route being played on the model. Each guard of the current pool counts the conditions that it lacks, so a step
 * costs only as much as the guards that read what it changes. */
#ifndef LINT_ROUTES_MODEL_RUN_H
#define LINT_ROUTES_MODEL_RUN_H

#include "lint/routes/model/model.h"

typedef struct GuardCount {
    uint32_t lacking;  /* its unmet conditions. All of `any` is one, and so is not being completed */
    uint32_t any;      /* the active states of `any` */
    uint32_t position; /* in `eligible`, or NO_INDEX */
    bool fresh;        /* it is in `fresh` */
    bool is_completed;
} GuardCount;

typedef struct ModuleIndices {
    uint32_t *items;
    uint32_t count;
} ModuleIndices;

typedef struct Run {
    const Model *model;
    Arena *arena;
    Route route;
    const StoryPool *pool;  /* the last that was entered */
    bool *active;           /* by state */
    uint32_t *members;      /* by group: its active state */
    ModuleIndices eligible; /* the pool's modules that are offered unless the exit matches, in no order */
    ModuleIndices fresh;    /* those that have been eligible since the caller last emptied this */
    GuardCount *guards;     /* by GuardUse.guard */
    uint32_t *first_use;    /* by state, among the pool's guard uses; anything if the pool does not read it */
    uint64_t work;          /* a measure of all that it has done, the same on every machine */
} Run;

Run run_new(Arena *arena, const Model *model);

/* Goes back to the start of the story. */
void run_restart(Run *run);

/* Enters a pool or completes a module. The caller sees to it that the step can be taken. */
void run_step(Run *run, const Passage *step);

static inline bool run_exits(const Run *run) {
    return run->guards[run->model->routes->modules.count].lacking == 0;
}

static inline bool run_offers(const Run *run, const StoryModule *module) {
    return module->pool == run->pool && !run_exits(run) && run->guards[module->index].lacking == 0;
}

static inline bool run_is_locked(const Run *run) {
    return !run_exits(run) && run->eligible.count == 0;
}

/* Whether the step may come next, given that the main story has a way to any pool that it enters. */
static inline bool run_allows(const Run *run, const Passage *step) {
    return step->owner ? run_offers(run, step->owner) : !run->pool || run_exits(run);
}

#endif
