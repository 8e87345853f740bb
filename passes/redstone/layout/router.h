/* What the two halves of the router share: search.c lays one wire, and route.c makes the wires give way to each other.
 *
 * Wires never break a rule towards the fixed pieces. Towards each other they may for a while, at a price. */
#ifndef PASSES_REDSTONE_LAYOUT_ROUTER_H
#define PASSES_REDSTONE_LAYOUT_ROUTER_H

#include "passes/redstone/layout/layout.h"
#include "passes/redstone/queue.h"

/* What the wires that are down ask of a spot. The first three count wire nodes. */
typedef struct Demand {
    uint16_t no_dust; /* dust here would join the node, or be in its spot, in its support's or just above it */
    uint16_t support, air;
    uint16_t history; /* how much it has been fought over */
} Demand;

/* The cheapest way to a spot that the search of this number has found. */
typedef struct Label {
    uint32_t search, cost;
    uint32_t from;   /* a spot; NO_INDEX on the wire that the search starts from */
    int8_t reach;    /* the strength here, with a repeater at the last place that can hold one */
    uint8_t heading; /* a Face */
    bool level, settled;
} Label;

typedef struct NetRouter {
    CircuitLayout *layout;
    Demand *demands; /* by spot, as are the next two */
    Label *labels;
    uint32_t *node_at; /* of the wire in hand, counting from 1 */
    VisitQueue queue;
    VEC(uint32_t) path;
    uint32_t search;
    uint32_t toll; /* for breaking a rule towards another wire */
} NetRouter;

/* Adds a node's demands, or with a `change` of -1 takes them back. */
void router_demand(NetRouter *router, const Wire *wire, uint32_t node, int change);

/* Lays a net's wire afresh, and adds its demands. Gives a reader that the fixed pieces wall in, or NULL. */
const NetReader *router_lay(NetRouter *router, uint32_t net);

/* Works out `strength` and `segment` for the nodes from this one on. */
void wire_spread_power(Wire *wire, uint32_t first);

/* Whether a repeater could stand in the place of a node's parent, if this were its only child. */
bool wire_runs_straight_into(const Board *board, const Wire *wire, uint32_t node);

#endif
