/* Routing by negotiated congestion, as in McMurchie and Ebeling's PathFinder. At first every wire takes its cheapest
 * way, and may touch others for a small toll. In each further round the wires that break a rule are laid again; the
 * toll rises, and the spots that were fought over stay dearer for good, so the wire that has another way takes it. The
 * paper calls these two the present cost and the history cost.
 *
 * The search only proposes. What makes a result right is `count_clashes`, which holds the finished wires to the rules
 * of board.h and knows nothing of how they were found. */
#include "passes/redstone/layout/router.h"

enum { FIRST_TOLL = 12, HIGHEST_TOLL = 600, HISTORY_COST = 16, MOST_ROUNDS = 80, ROUNDS_WITHOUT_GAIN = 14 };

static void gather_pins(CircuitLayout *layout) {
    const Netlist *netlist = layout->netlist;
    layout->wires = NEW_ARRAY(layout->arena, Wire, netlist->net_count);
    for (uint32_t net = 0; net < netlist->net_count; net++)
        layout->wires[net].source = NO_INDEX;
    for (uint32_t index = 0; index < netlist->cells.count; index++) {
        const NetlistCell *cell = &netlist->cells.items[index];
        FOR_EACH (const Piece, piece, cell->pattern->pieces) {
            if (piece->kind != PIECE_PIN)
                continue;
            Wire *wire = &layout->wires[cell->nets[piece->port]];
            uint32_t spot = board_index(&layout->board, piece_posed(*piece, cell->pose).at);
            if (piece->port == OUTPUT_PORT) {
                wire->source = spot;
                wire->strength = (int8_t)piece->strength;
            } else {
                VEC_PUSH(layout->arena, &wire->readers,
                         (NetReader){index, piece->port, spot, (int8_t)piece->strength, NO_INDEX});
            }
        }
    }
}

const NetReader *layout_reader(const CircuitLayout *layout, uint32_t cell, uint32_t port) {
    const NetReader *reader = layout->wires[layout->netlist->cells.items[cell].nets[port]].readers.items;
    while (reader->cell != cell || reader->port != port)
        reader++;
    return reader;
}

static void change_demands(NetRouter *router, const Wire *wire, int change) {
    for (uint32_t i = 0; i < wire->nodes.count; i++)
        router_demand(router, wire, i, change);
}

/* A wire may touch itself, but not across a repeater: that would be a loop, which keeps itself on. */
static bool clashes_with_own(const NetRouter *router, const Wire *wire, const WireNode *node, uint32_t headroom) {
    const Board *board = &router->layout->board;
    const uint32_t *here = &router->node_at[node->spot];
    if (here[board->steps[FACE_DOWN]] || (headroom != NO_INDEX && router->node_at[headroom + board->steps[FACE_UP]]))
        return true;
    for (uint32_t i = 0; i < DUST_CONTACTS && !node->repeater; i++) {
        const WireNode *other = here[board->contacts[i]] ? &wire->nodes.items[here[board->contacts[i]] - 1] : NULL;
        if (other && !other->repeater && other->segment != node->segment)
            return true;
    }
    return false;
}

/* How many nodes of a wire break a rule; their spots become dearer. The wire's own demands must have been taken back.
 */
static uint32_t count_clashes(NetRouter *router, const Wire *wire) {
    const Board *board = &router->layout->board;
    uint32_t clashes = 0;
    for (uint32_t i = 0; i < wire->nodes.count; i++)
        router->node_at[wire->nodes.items[i].spot] = i + 1;
    for (uint32_t i = 0; i < wire->nodes.count; i++) {
        const WireNode *node = &wire->nodes.items[i];
        Demand *demand = &router->demands[node->spot];
        uint32_t headroom = wire_headroom(board, wire, i);
        if (demand->no_dust || demand[board->steps[FACE_DOWN]].air ||
            (headroom != NO_INDEX && router->demands[headroom].support) ||
            clashes_with_own(router, wire, node, headroom)) {
            demand->history += HISTORY_COST;
            clashes++;
        }
    }
    FOR_EACH (const WireNode, node, wire->nodes)
        router->node_at[node->spot] = 0;
    router->layout->effort_left -= wire->nodes.count / 2;
    return clashes;
}

static uint32_t count_repeaters(const Wire *wire, const NetReader *reader) {
    uint32_t count = 0;
    for (uint32_t node = reader->node; node != NO_INDEX; node = wire->nodes.items[node].parent)
        count += wire->nodes.items[node].repeater;
    return count;
}

static uint32_t count_children(const Wire *wire, uint32_t parent) {
    uint32_t count = 0;
    FOR_EACH (const WireNode, node, wire->nodes)
        count += node->parent == parent;
    return count;
}

/* Puts one more repeater on the way to a reader. False if there is no place for it. */
static bool slow_down(const Board *board, Wire *wire, const NetReader *reader) {
    for (uint32_t node = reader->node; node != NO_INDEX && node > 0; node = wire->nodes.items[node].parent) {
        uint32_t parent = wire->nodes.items[node].parent;
        if (wire_runs_straight_into(board, wire, node) && count_children(wire, parent) == 1) {
            wire->nodes.items[parent].repeater = true;
            wire_spread_power(wire, parent);
            return true;
        }
    }
    return false;
}

/* When both inputs of a latch fall together its reset must win, so that wire may not be the faster. Gives how many
 * repeaters it has added, or -1 if one has no place. */
static int balance_latches(CircuitLayout *layout) {
    int added = 0;
    for (uint32_t index = 0; index < layout->netlist->cells.count; index++) {
        const NetlistCell *cell = &layout->netlist->cells.items[index];
        if (!cell->is_latch)
            continue;
        const NetReader *set = layout_reader(layout, index, 0), *reset = layout_reader(layout, index, 1);
        Wire *set_wire = &layout->wires[cell->nets[0]], *reset_wire = &layout->wires[cell->nets[1]];
        for (; count_repeaters(reset_wire, reset) < count_repeaters(set_wire, set); added++) {
            layout->culprit = index;
            if (!slow_down(&layout->board, reset_wire, reset))
                return -1;
        }
    }
    return added;
}

static bool is_whole(const Wire *wire) {
    FOR_EACH (const NetReader, reader, wire->readers)
        if (reader->node == NO_INDEX)
            return false;
    return wire->nodes.count > 0;
}

/* Lays each wire that is not whole or that breaks a rule, and gives the clashes that it met. A reader that cannot be
 * reached in the first round is taken to be walled in, which gives -1. Later on it is only a detour that has left it
 * too weak. */
static int64_t negotiate(NetRouter *router, uint32_t round) {
    CircuitLayout *layout = router->layout;
    int64_t total = 0;
    for (uint32_t net = 0; net < layout->netlist->net_count; net++) {
        const Wire *wire = &layout->wires[net];
        if (wire->source == NO_INDEX)
            continue;
        change_demands(router, wire, -1);
        uint32_t clashes = count_clashes(router, wire) + !is_whole(wire);
        total += clashes;
        if (!clashes) {
            change_demands(router, wire, 1);
            continue;
        }
        const NetReader *missed = router_lay(router, net);
        if (missed || wire->readers.count)
            layout->culprit = missed ? missed->cell : wire->readers.items[0].cell;
        layout->walled_in = missed && !round;
        if (layout->walled_in)
            return -1;
        for (uint32_t i = 0; missed && i < wire->nodes.count; i++)
            router->demands[wire->nodes.items[i].spot].history += HISTORY_COST;
    }
    return total;
}

bool layout_route(CircuitLayout *layout) {
    uint32_t spots = layout->board.spot_count;
    NetRouter router = {.layout = layout,
                        .demands = NEW_ARRAY(layout->arena, Demand, spots),
                        .labels = NEW_ARRAY(layout->arena, Label, spots),
                        .node_at = NEW_ARRAY(layout->arena, uint32_t, spots),
                        .toll = FIRST_TOLL};
    gather_pins(layout);
    layout->rival = NO_INDEX;
    int64_t fewest = INT64_MAX;
    for (uint32_t round = 0, last_gain = 0; round < MIN(MOST_ROUNDS, last_gain + ROUNDS_WITHOUT_GAIN); round++) {
        int64_t clashes = negotiate(&router, round);
        int added = clashes ? 0 : balance_latches(layout);
        if (!clashes && !added)
            return true;
        if (clashes < 0 || added < 0 || (round && layout->effort_left < 0))
            return false;
        if (round && clashes < fewest) {
            fewest = clashes;
            last_gain = round;
        }
        router.toll = MIN(router.toll * 3 / 2, HIGHEST_TOLL);
    }
    return false;
}
