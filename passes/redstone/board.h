/* One circuit on its grid, as the stages fill it in. Cells and pads are in layer 0:
 *
 *       x: 0 1 2 3 4 ... W-1
 *    z: 0  s . . . .      a       s   a sensor's pad
 *       1  . c . c .      .       c   a cell
 *       2  s . . . .      a       a   an actuator's pad */
#ifndef PASSES_REDSTONE_BOARD_H
#define PASSES_REDSTONE_BOARD_H

#include "passes/redstone/synth.h"

typedef struct GridPoint {
    int64_t x, y, z;
} GridPoint;

/* A net is a tree of these. Its root is its driver, its leaves are its readers, and the rest is wire. */
typedef struct WirePoint {
    GridPoint at;
    uint32_t net;
    uint32_t depth; /* steps from the driver */
    uint32_t children;
    struct WirePoint *parent, *last_child;
    bool repeater;
} WirePoint;

/* An input of a cell, or an actuator. */
typedef struct NetReader {
    GridPoint at;
    uint32_t net;
    WirePoint *leaf; /* once routed */
} NetReader;

typedef struct Board {
    Module *module;
    const Body *body;
    const Circuit *circuit;
    Edition edition;
    const Member *region; /* the `circuit` line; NULL if there is none and none is needed */
    GridPoint size;
    NetReader (*cell_inputs)[2];
    NetReader *actuators;
    VEC(WirePoint *) *nets; /* the points of each, parents first */
} Board;

static inline uint32_t board_net_count(const Board *board) {
    return board->circuit->sensors.count + board->circuit->gates.count;
}

/* The pad of a sensor's net, or the cell of a gate's. */
GridPoint board_driver(const Board *board, uint32_t net);

/* The stages. `work_left` is shared by all the boards of a module. */
void board_place(Board *board);
void board_route(Board *board, int64_t *work_left);
void board_add_repeaters(Board *board);

void board_json(const Board *board, SynthStage stage, Json *json);

#endif
