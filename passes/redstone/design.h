/* What the steps of lay.h share. */
#ifndef PASSES_REDSTONE_DESIGN_H
#define PASSES_REDSTONE_DESIGN_H

#include "passes/redstone/lay.h"
#include "passes/redstone/layout/layout.h"

enum {
    FEWEST_ROWS = 3,
    FEWEST_ROWS_FOR_A_COUNTER = 4,
    MOST_ROWS = 5,            /* that are used, however many there are */
    NETLIST_CELL_LIMIT = 256, /* gates, taps and drivers of one circuit */
    COLUMN_LIMIT = 512 * 512, /* of a board */
};

/* A sensor or an actuator in the building. */
typedef struct Component {
    const NamedNet *signal;
    bool built;
    Point at; /* of a door, the lower half */

    /* Of a sensor. */
    bool read;     /* by a gate or an actuator */
    bool bypassed; /* see LaidNet */
    TapKind tap;
    Point anchors[2]; /* the columns in which its power can be picked up */
    uint32_t anchor_count;
} Component;

static inline bool has_tap(const Component *sensor) {
    return sensor->read && !sensor->bypassed;
}

struct Design {
    Plan *plan;
    Arena *arena;
    Diagnostics *diags;
    const Body *body;
    const Circuit *circuit;
    const Member *region; /* the `circuit` line */
    int64_t lift;
    Component *sensors, *actuators;
    bool unportable; /* E_NO_PORTABLE_IMPL was raised, after which nothing else is said */

    /* The cells are the drivers in the order of the actuators, then the gates' in their order, and then the taps. */
    Netlist netlist;
    uint32_t *first_cells; /* of each gate, and then of the taps */
    Point corner;          /* of the board, in the structure as it was painted */
    CircuitLayout layout;

    /* For building. */
    Point painted_size;
    unsigned turns;
};

/* components.c and netlist.c. Each is false after an error. */
bool design_find_components(Design *design);
bool design_make_netlist(Design *design);

/* floor.c. The first sets `corner` and the cells' anchors, and gives the board's width and depth. The second makes a
 * board of that and some rows, with all that the building's floor forbids. */
Point design_frame_board(Design *design);
Board design_make_board(const Design *design, Point size);

/* netlist.c. The blocks of floor that the gates cover, with a gap beside each. */
int64_t design_gate_area(const Design *design);

/* refusals.c. `rows_that_fit` is a `void=` with which it was laid, or 0. */
void design_report_no_fit(const Design *design, int64_t rows_that_fit);

/* blocks.c. The first two say where a cell of the painted structure, or a spot of the board, is in the finished
 * structure. The third lifts that, writes the layout, and gives the cells that have its dust. */
typedef VEC(Point) Points;

Point design_lifted(const Design *design, Point painted);
Point design_spot(const Design *design, uint32_t spot);
Points design_write_blocks(const Design *design);

/* extract.c. A network's devices and dust, by the index of their cell. */
typedef struct NetworkIndex {
    Map devices, dust;
} NetworkIndex;

uint32_t network_index_find(const Map *map, const Structure *structure, Point at);

/* To a network that has its sensors and actuators, adds that dust, the devices under the floor, and all the edges.
 * False if their power strays to anything else in the building. */
bool network_extract(Plan *plan, Network *network, const Points *dust, NetworkIndex *index);

/* selftest.c. Its work counts towards the file's, at `line`. */
bool laid_passes_self_test(VoxelLowering *lowering, const LaidCircuit *laid, Span line);

#endif
