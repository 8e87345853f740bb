/* A circuit as it lies in a structure: its blocks as a network, and where the nets and gates of its logic are there. */
#ifndef IR_VOXELS_LAID_H
#define IR_VOXELS_LAID_H

#include "ir/declarations/circuit.h"
#include "ir/voxels/network.h"

enum { ACTUATOR_TICKS = 2 }; /* of the two torches under an actuator */

/* From a driver to one of its readers. */
typedef struct LaidWire {
    uint32_t length;
    uint32_t ticks;       /* of its repeaters */
    VEC(Point) repeaters; /* from the driver on */
} LaidWire;

/* A gate, or what drives an actuator. */
typedef struct LaidCell {
    Point at;
    LaidWire inputs[MOST_GATE_INPUTS];
} LaidCell;

typedef struct LaidNet {
    uint32_t probe;    /* a sensor's device, or the dust at a gate's output. NO_INDEX for a sensor that was not built */
    uint32_t actuator; /* the slowest that it drives, or NO_INDEX */
    bool bypassed;     /* it comes from a sensor that needs no wire, since it touches all that it drives */
} LaidNet;

typedef struct LaidCircuit {
    const Body *body; /* as it is written, without the values that a `place` gives */
    const Circuit *circuit;
    int64_t lowest_row; /* that is used, and solid */
    Network network;    /* its first devices are the actuators, in order */
    LaidNet *nets;
    LaidCell *gates, *actuators;
} LaidCircuit;

/* Whether the blocks show a net's value anywhere. */
static inline bool laid_shows(const LaidCircuit *laid, uint32_t net) {
    const LaidNet *it = &laid->nets[net];
    return circuit_gate(laid->circuit, net) ? !it->bypassed || it->actuator != NO_INDEX : it->probe != NO_INDEX;
}

/* The value of a net that is shown. */
bool laid_read(const LaidCircuit *laid, const Simulation *simulation, uint32_t net);

/* The ticks of the slowest path from one net to another, and on to its slowest actuator; -1 if there is no path.
 * `cone` is that of `to`. */
int64_t laid_latency(const LaidCircuit *laid, const Cone *cone, uint32_t from, uint32_t to);

/* Whether power might pass between the circuits of two structures that stand side by side. `offset` is from the first's
 * low corner to the second's. */
bool circuits_touch(const Structure *first, const Structure *second, Point offset);

/* The ticks of a gate's cell from one input. */
static inline uint64_t gate_ticks(const Gate *gate, uint32_t port) {
    uint64_t stages = gate->kind == GATE_DELAY || gate->kind == GATE_PULSE ? gate->number : 0;
    return gate_kinds[gate->kind].ticks[port] + STAGE_TICKS * stages;
}

#endif
