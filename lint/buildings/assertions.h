/* Checks the truth tables of a module's circuits, and runs their assertions for every setting of the sensors. */
#ifndef LINT_BUILDINGS_ASSERTIONS_H
#define LINT_BUILDINGS_ASSERTIONS_H

#include "ir/declarations/circuit.h"

enum {
    ASSERTION_SENSOR_LIMIT = 20,                       /* that one assertion depends on */
    ASSERTION_WORK_LIMIT = LOWER_WHEN_FUZZED(1 << 27), /* gates and rows evaluated, for the whole module */
};

/* `always` is timed for the edition that the module was checked for; with none, it fails only if it fails on both. */
void lint_assertions(Module *module);

#endif
