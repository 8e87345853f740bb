/* Going through a checked script, in and out of its blocks. Scenarios, the prompt and `codexc sim` all do so here. */
#ifndef SIMULATION_SCENARIO_RUNNER_H
#define SIMULATION_SCENARIO_RUNNER_H

#include "simulation/scenario/check.h"
#include "simulation/scenario/session.h"

enum { RUNNER_LINE_LIMIT = LOWER_WHEN_FUZZED(10000000) };

/* Start with `Runner runner = {.session = session, .script = script};`. */
typedef struct Runner {
    Session *session;
    const Script *script;
    uint32_t next, depth;
    uint32_t rounds[SCENARIO_BLOCK_LIMIT]; /* that each open block has run */
    bool is_looping;                       /* the next line is an opener that its `end` has come back to */
    uint32_t lines_run;
    bool stopped; /* a line has ended the script before its end */
} Runner;

/* One line's turn. An `until` has one before each round, and one more when it is left. */
typedef struct LineRun {
    const ScenarioLine *line;
    uint32_t index;
    LineResult verdict;
    bool is_reached; /* false when a loop has only come round again */
    bool is_decided; /* false while an `until` goes on */
} LineRun;

/* The line that runner_step will run; NULL if there is none. */
const ScenarioLine *runner_peek(const Runner *runner);

/* False, doing nothing, if the script is over. */
bool runner_step(Runner *runner, LineRun *run);

#endif
