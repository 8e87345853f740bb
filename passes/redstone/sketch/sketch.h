/* The layout that `cairn synth` reports under the old rules, which lay no blocks. It is on an abstract grid, where a
 * cell is one point, and so it accepts what no real circuit can: a `void=` of 1 or 2, and sensors that
 * stand anywhere.
 *
 * This is one circuit on its grid, as the stages fill it in. Cells and pads are in layer 0:
 *
 *       x: 0 1 2 3 4 ... W-1
 *    z: 0  s . . . .      a       s   a sensor's pad
 *       1  . c . c .      .       c   a cell
 *       2  s . . . .      a       a   an actuator's pad */
#ifndef PASSES_REDSTONE_SKETCH_SKETCH_H
#define PASSES_REDSTONE_SKETCH_SKETCH_H

#include "passes/redstone/json.h"

/* A net is a tree of these. Its root is its driver, its leaves are its readers, and the rest is wire. */
typedef struct WirePoint {
    Point at;
    uint32_t net;
    uint32_t depth; /* steps from the driver */
    uint32_t children;
    struct WirePoint *parent, *last_child;
    bool repeater;
} WirePoint;

/* An input of a cell, or an actuator. */
typedef struct SketchReader {
    Point at;
    uint32_t net;
    WirePoint *leaf; /* once routed */
} SketchReader;

typedef struct Sketch {
    Module *module;
    const Body *body;
    const Circuit *circuit;
    Edition edition;
    const Member *region; /* the `circuit` line; NULL if there is none and none is needed */
    Point size;
    SketchReader (*cell_inputs)[2];
    SketchReader *actuators;
    VEC(WirePoint *) *nets; /* the points of each, parents first */
} Sketch;

/* The pad of a sensor's net, or the cell of a gate's. */
Point sketch_driver(const Sketch *sketch, uint32_t net);

/* The stages. `work_left` is shared by all the sketches of a module. */
void sketch_place(Sketch *sketch);
void sketch_route(Sketch *sketch, int64_t *work_left);
void sketch_add_repeaters(Sketch *sketch);

/* What the stages have found so far. */
SynthReport sketch_report(const Sketch *sketch);

#endif
