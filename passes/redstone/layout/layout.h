/* Place and route: from a netlist and an empty board to cells and wires that keep the rules of board.h.
 *
 * An attempt turns the taps and drivers so that they clear each other, places the gates by annealing, and routes the
 * wires by negotiation. If any step fails, the next attempt starts afresh with other random choices. The choices are
 * seeded, and effort is counted in steps and not in time, so a source gets the same layout on every machine. */
#ifndef PASSES_REDSTONE_LAYOUT_LAYOUT_H
#define PASSES_REDSTONE_LAYOUT_LAYOUT_H

#include "passes/redstone/layout/board.h"

/* One block of a wire. A net's wire is a tree of these, whose root is the pin that drives it. */
typedef struct WireNode {
    uint32_t spot;
    uint32_t parent;  /* an earlier node; NO_INDEX for the root */
    uint32_t segment; /* the node from which its power comes: a repeater, or the root */
    int8_t strength;
    bool is_pin, repeater;
    Face heading; /* of the step from its parent */
} WireNode;

typedef struct NetReader {
    uint32_t cell, port, spot;
    int8_t need;   /* of strength */
    uint32_t node; /* once it is routed */
} NetReader;

typedef struct Wire {
    uint32_t source; /* the spot of its root; NO_INDEX if nothing drives it, and then it has no nodes */
    int8_t strength;
    VEC(NetReader) readers;
    VEC(WireNode) nodes;
} Wire;

/* The step at which an attempt failed, in the order of the steps. */
typedef enum LayoutStep { STEP_TERMINALS, STEP_GATES, STEP_WIRES, STEP_DONE } LayoutStep;

typedef struct CircuitLayout {
    Arena *arena;
    Netlist *netlist;
    Board board;
    Wire *wires;      /* by net */
    uint32_t attempt; /* counting from 0 */
    uint64_t random;
    int64_t effort_left;

    LayoutStep reached;
    uint32_t culprit, rival; /* the cell that did not fit or could not be reached, and one in its way or NO_INDEX */
    bool walled_in;          /* it is fixed pieces that keep a wire from it, and not other wires */
} CircuitLayout;

/* Gives the first attempt that succeeds, or else the one that got furthest. It uses up `*effort`, a step of which is
 * about as much work as a cell of a maze search. A layout that is not done has only its last four members. */
CircuitLayout layout_find(Arena *arena, Netlist *netlist, const Board *empty, int64_t *effort);

/* The steps. Each is false, with `culprit` set, if it fails. */
bool layout_place_terminals(CircuitLayout *layout);
bool layout_place_gates(CircuitLayout *layout);
bool layout_route(CircuitLayout *layout);

/* The reader that a port of a cell is. */
NEVER_NULL const NetReader *layout_reader(const CircuitLayout *layout, uint32_t cell, uint32_t port);

/* The spot that must be air for a step, or for the one from a node's parent, to work; NO_INDEX if that is level. */
static inline uint32_t slope_headroom(const Board *board, uint32_t from, uint32_t to, Face heading) {
    return to == from + (uint32_t)board->steps[heading] ? NO_INDEX : MIN(from, to) + (uint32_t)board->steps[FACE_UP];
}

static inline uint32_t wire_headroom(const Board *board, const Wire *wire, uint32_t index) {
    const WireNode *node = &wire->nodes.items[index];
    return index ? slope_headroom(board, wire->nodes.items[node->parent].spot, node->spot, node->heading) : NO_INDEX;
}

#endif
