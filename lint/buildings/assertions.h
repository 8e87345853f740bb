/* Checks the truth tables of a module's circuits, and runs their assertions for every setting of the sensors. */
#ifndef LINT_BUILDINGS_ASSERTIONS_H
#define LINT_BUILDINGS_ASSERTIONS_H

#include "ir/declarations/circuit.h"
#include "ir/voxels/scope.h"

enum {
    ASSERTION_SENSOR_LIMIT = 20,                       /* that one assertion depends on */
    ASSERTION_WORK_LIMIT = LOWER_WHEN_FUZZED(1 << 27), /* gates, devices and rows evaluated, for the whole module */
};

/* What needs no blocks. Under the old rules that is everything: `always` is timed for the edition that the module was
 * checked for, and with none it fails only if it fails on both. An assertion whose table is wrong stops being
 * `runnable`. */
void lint_assertions(Module *module);

/* The rest, on the circuits that were laid in these scopes. */
void lint_laid_assertions(const Scopes *scopes, Diagnostics *diags);

#endif
