/* A test rig: runs the part of a circuit that an assertion depends on. It runs the laid blocks where there are any.
 * Under the old rules there are none, and it runs the gates, with the ticks of their cells and none for wires. */
#ifndef LINT_BUILDINGS_RIG_H
#define LINT_BUILDINGS_RIG_H

#include "ir/voxels/laid.h"

/* Gates are kept for the present tick and for as many before it as a cell can look back. */
enum { RIG_FRAMES = MOST_CELL_TICKS + 1 };

typedef struct Rig {
    Cone cone;
    const Assertion *assertion;
    const LaidCircuit *laid; /* or NULL */
    Simulation simulation;   /* of that */
    int64_t *work_left;

    double *frames[RIG_FRAMES];
    Edition edition;
    uint32_t setting, tick, last_change;

    /* The readings. */
    double *nets; /* those that the assertion names */
    bool result;  /* its output, at the slowest actuator that this drives */
} Rig;

/* `laid` may be NULL. All that the rig does counts `*work_left` down. */
Rig rig_new(Arena *arena, const Circuit *circuit, const LaidCircuit *laid, int64_t *work_left);

/* Finds the cone of an assertion, which the rest is then about. */
void rig_mount(Rig *rig, const Assertion *assertion);

/* Each starts from rest and switches a setting of the cone's sensors on. The first reads the nets when they have come
 * to rest again, and the second at once, which is tick 0. */
void rig_settle(Rig *rig, uint32_t setting);
void rig_start(Rig *rig, uint32_t setting, Edition edition);

/* Reads the next tick. False, and no tick passes, if nothing will change any more. */
bool rig_advance(Rig *rig);

#endif
