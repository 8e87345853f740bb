/* Laying one wire. Its readers are joined nearest first, each by an A* search from all of the wire so far, which gives
 * an approximate Steiner tree.
 *
 * Dust loses one of its 15 units of strength at each block, and a repeater can restore them only where the wire is
 * straight and level. So the search carries along the strength that a way could have at best, and drops a way on which
 * that runs out. The repeaters are put in afterwards, as late and so as few as possible. */
#include "passes/redstone/layout/router.h"

enum { STEP_COST = 10, BEND_COST = 4, SLOPE_COST = 8, ESTIMATED_STEP = 12, HOMING_RANGE = 4 };

void router_demand(NetRouter *router, const Wire *wire, uint32_t index, int change) {
    const Board *board = &router->layout->board;
    const WireNode *node = &wire->nodes.items[index];
    Demand *here = &router->demands[node->spot], *below = here + board->steps[FACE_DOWN];
    here->no_dust += change;
    here[board->steps[FACE_UP]].no_dust += change;
    below->no_dust += change;
    below->support += change;
    for (uint32_t i = 0; i < DUST_CONTACTS; i++)
        here[board->contacts[i]].no_dust += change;
    uint32_t headroom = wire_headroom(board, wire, index);
    if (headroom != NO_INDEX)
        router->demands[headroom].air += change;
}

void wire_spread_power(Wire *wire, uint32_t first) {
    for (uint32_t i = first; i < wire->nodes.count; i++) {
        WireNode *node = &wire->nodes.items[i];
        const WireNode *parent = &wire->nodes.items[node->parent];
        node->segment = node->repeater ? i : parent->segment;
        node->strength = (int8_t)(node->repeater ? FULL_POWER + 1 : MAX(parent->strength - 1, 0));
    }
}

bool wire_runs_straight_into(const Board *board, const Wire *wire, uint32_t index) {
    const WireNode *node = &wire->nodes.items[index], *parent = &wire->nodes.items[node->parent];
    return !parent->is_pin && !parent->repeater && parent->heading == node->heading &&
           wire_headroom(board, wire, index) == NO_INDEX && wire_headroom(board, wire, node->parent) == NO_INDEX;
}

typedef struct Search {
    NetRouter *router;
    const Board *board;
    uint32_t net;
    const NetReader *reader;
    Point goal;
    bool homing; /* near the goal, take no step away from it */
} Search;

static uint32_t distance(Point a, Point b) {
    return (uint32_t)point_level_distance(a, b);
}

static void offer(const Search *search, uint32_t spot, Label label) {
    NetRouter *router = search->router;
    label.search = router->search;
    router->labels[spot] = label;
    uint64_t estimate = (uint64_t)ESTIMATED_STEP * distance(board_point(search->board, spot), search->goal);
    queue_push(router->layout->arena, &router->queue, (QueuedCell){label.cost + estimate, spot});
}

static void try_step(const Search *search, uint32_t from, Face heading, int32_t rise) {
    const NetRouter *router = search->router;
    const Board *board = search->board;
    uint32_t to = from + (uint32_t)(board->steps[heading] + rise * board->steps[FACE_UP]);
    const Label *before = &router->labels[from], *known = &router->labels[to];
    bool arrives = to == search->reader->spot, seen = known->search == router->search;
    if ((seen && known->settled) || router->node_at[to] || (!arrives && !board_admits_wire(board, to, search->net)))
        return;
    uint32_t headroom = slope_headroom(board, from, to, heading);
    if (rise && board->spots[headroom].piece)
        return;
    bool branches = before->from == NO_INDEX, straight = !branches && before->heading == heading;
    int reach = straight && before->level && !rise ? FULL_POWER : before->reach - 1;
    if (reach < (arrives ? search->reader->need : 1))
        return;

    /* The node that it branches from is meant to be joined. */
    const Demand *demand = &router->demands[to];
    uint32_t clashes = (arrives ? 0 : demand->no_dust - branches) + demand[board->steps[FACE_DOWN]].air +
                       (rise ? router->demands[headroom].support : 0);
    uint32_t cost = before->cost + STEP_COST + (straight ? 0 : BEND_COST) + (rise ? SLOPE_COST : 0) + demand->history +
                    (clashes ? router->toll + router->toll * demand->history / (4 * STEP_COST) : 0);
    if (!seen || cost < known->cost)
        offer(search, to,
              (Label){.cost = cost, .from = from, .reach = (int8_t)reach, .heading = heading, .level = !rise});
}

static bool leads_astray(const Search *search, uint32_t spot, Face heading) {
    Point at = board_point(search->board, spot);
    return distance(at, search->goal) < HOMING_RANGE &&
           distance(point_moved(at, heading, 1), search->goal) > distance(at, search->goal);
}

static bool find_way(const Search *search, const Wire *wire) {
    NetRouter *router = search->router;
    router->search++;
    router->queue.count = 0;
    FOR_EACH (const WireNode, node, wire->nodes)
        if (!node->repeater)
            offer(search, node->spot, (Label){.from = NO_INDEX, .reach = node->strength, .heading = NO_FACE});
    while (router->queue.count) {
        uint32_t spot = queue_pop(&router->queue).index;
        Label *label = &router->labels[spot];
        if (spot == search->reader->spot)
            return true;
        if (label->settled)
            continue;
        label->settled = true;
        router->layout->effort_left--;
        FOR_COMPASS (heading) {
            if (label->heading == face_opposite(heading) || (search->homing && leads_astray(search, spot, heading)))
                continue;
            for (int32_t rise = -1; rise <= 1; rise++)
                try_step(search, spot, heading, rise);
        }
    }
    return false;
}

/* The nodes from `first` on are one new branch, which ends at a pin that needs so much strength. */
static void add_repeaters(const Board *board, Wire *wire, uint32_t first, int need) {
    uint32_t last_place = NO_INDEX;
    wire_spread_power(wire, first);
    for (uint32_t i = first + 1; i < wire->nodes.count; i++) {
        last_place = wire_runs_straight_into(board, wire, i) ? i - 1 : last_place;
        if (wire->nodes.items[i].strength < (i + 1 == wire->nodes.count ? need : 1)) {
            wire->nodes.items[last_place].repeater = true;
            wire_spread_power(wire, last_place);
        }
    }
}

static void add_branch(NetRouter *router, Wire *wire, NetReader *reader) {
    Arena *arena = router->layout->arena;
    uint32_t spot = reader->spot, first = wire->nodes.count;
    for (router->path.count = 0; !router->node_at[spot]; spot = router->labels[spot].from)
        VEC_PUSH(arena, &router->path, spot);
    for (uint32_t parent = router->node_at[spot] - 1; router->path.count; parent = wire->nodes.count - 1) {
        spot = router->path.items[--router->path.count];
        VEC_PUSH(arena, &wire->nodes,
                 (WireNode){.spot = spot,
                            .parent = parent,
                            .is_pin = spot == reader->spot,
                            .heading = router->labels[spot].heading});
        router->node_at[spot] = wire->nodes.count;
        router_demand(router, wire, wire->nodes.count - 1, 1);
    }
    reader->node = wire->nodes.count - 1;
    add_repeaters(&router->layout->board, wire, first, reader->need);
}

/* The reader that is not joined yet and lies nearest to the source or to one that is; NULL if none is left. */
static NetReader *nearest_reader(const Board *board, const Wire *wire) {
    NetReader *nearest = NULL;
    uint32_t least = UINT32_MAX;
    FOR_EACH (NetReader, reader, wire->readers) {
        if (reader->node != NO_INDEX)
            continue;
        Point at = board_point(board, reader->spot);
        uint32_t gap = distance(at, board_point(board, wire->source));
        FOR_EACH (const NetReader, joined, wire->readers)
            gap = joined->node == NO_INDEX ? gap : MIN(gap, distance(at, board_point(board, joined->spot)));
        nearest = gap < least ? reader : nearest;
        least = MIN(least, gap);
    }
    return nearest;
}

const NetReader *router_lay(NetRouter *router, uint32_t net) {
    CircuitLayout *layout = router->layout;
    Wire *wire = &layout->wires[net];
    wire->nodes.count = 0;
    VEC_PUSH(layout->arena, &wire->nodes,
             (WireNode){.spot = wire->source, .parent = NO_INDEX, .strength = wire->strength, .is_pin = true});
    router->node_at[wire->source] = 1;
    router_demand(router, wire, 0, 1);
    FOR_EACH (NetReader, reader, wire->readers)
        reader->node = NO_INDEX;
    NetReader *reader;
    while ((reader = nearest_reader(&layout->board, wire)) != NULL) {
        Search search = {router, &layout->board, net, reader, board_point(&layout->board, reader->spot), false};
        /* A spot keeps only its cheapest way, and a wire cannot turn back on itself. So the one passage to a pin may be
         * taken by a way that runs through it outwards, and then a second search must avoid those. */
        search.homing = !find_way(&search, wire);
        if (search.homing && !find_way(&search, wire))
            break;
        add_branch(router, wire, reader);
    }
    FOR_EACH (const WireNode, node, wire->nodes)
        router->node_at[node->spot] = 0;
    return reader;
}
