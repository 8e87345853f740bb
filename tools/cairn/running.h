/* The laid circuits of a scene, run with the sensors that `--set` switches. For `run` and `render`. */
#ifndef TOOLS_CAIRN_RUNNING_H
#define TOOLS_CAIRN_RUNNING_H

#include "ir/voxels/laid.h"
#include "tools/cairn/build.h"

#define SET_OPTION                                                                                                     \
    { "set", 0, "NAME=on", "switches a sensor on or off, and lets the circuit come to rest; may be repeated", false }

/* An actuator changes. */
typedef struct RunEvent {
    uint32_t step; /* which `--set` caused it, counting from 1 */
    uint32_t tick; /* since that */
    uint32_t actuator;
    bool on;
} RunEvent;

typedef struct CircuitRun {
    const Scope *scope;
    const LaidCircuit *laid;
    Simulation simulation; /* at rest after the last step */
    VEC(RunEvent) events;
} CircuitRun;

typedef VEC(CircuitRun) CircuitRuns;

/* False, after saying why, if a `--set` is wrong. */
bool cairn_run_circuits(const Arguments *arguments, const Scene *scene, CircuitRuns *runs);

#endif
