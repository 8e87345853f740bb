/* Where the gates go: simulated annealing, in the form called threshold accepting, which needs no floating point. A
 * move shifts, turns or swaps gates, and is kept unless it raises the cost by more than a threshold that falls to zero.
 *
 * The cost is the half-perimeter of each net's bounding box, which estimates its wire, plus a price for cells that
 * overlap, block each other's pins or leave no room for wires between them. Cells count as rectangles here; the exact
 * rules are checked last. */
#include "passes/redstone/layout/layout.h"

#include "support/draw.h"

enum {
    WIRE_COST = 12,        /* for each block of a half-perimeter */
    OVERLAP_COST = 150,    /* for each block by which two cells are less than one block apart */
    CROWDING_COST = 3,     /* the same for less than a channel */
    NARROWEST_CHANNEL = 3, /* a wire, and a gap on each side */
    GATES_PER_TRACK = 5,   /* so many more gates bring another block of channel */
    GATE_SIDE = 5,         /* on average */
    BLOCKED_PIN_COST = 160,
    FIRST_THRESHOLD = 400,
    COOLING_STEPS = 40,
    MOVES_PER_GATE = 30, /* in each of those */
    PAIRS_PER_STEP = 12, /* of effort */
};

typedef struct Flat {
    int32_t x, z;
} Flat;

/* A cell seen from above. Both corners are included. */
typedef struct Outline {
    Flat low, high, pins[PORT_COUNT];
} Outline;

typedef struct PlacedCell {
    Outline outline; /* where it is */
    unsigned orientation;
    bool has_pin[PORT_COUNT];
    bool clears_gates;                 /* a terminal that is wholly above them */
    Outline shapes[ORIENTATION_COUNT]; /* of a gate with its anchor at 0, 0 */
} PlacedCell;

typedef VEC(const Flat *) NetPins;

typedef struct Placer {
    CircuitLayout *layout;
    PlacedCell *items; /* by cell */
    NetPins *pins;     /* by net */
    VEC(uint32_t) gates;
    int32_t channel; /* the room that is wanted between two cells */
} Placer;

static Outline outline_of(const CellPattern *pattern, Pose pose) {
    Flat anchor = {(int32_t)pose.at.x, (int32_t)pose.at.z};
    Outline outline = {.low = anchor, .high = anchor};
    FOR_EACH (const Piece, piece, pattern->pieces) {
        Point at = piece_posed(*piece, pose).at;
        Flat flat = {(int32_t)at.x, (int32_t)at.z};
        outline.low = (Flat){MIN(outline.low.x, flat.x), MIN(outline.low.z, flat.z)};
        outline.high = (Flat){MAX(outline.high.x, flat.x), MAX(outline.high.z, flat.z)};
        if (piece->kind == PIECE_PIN)
            outline.pins[piece->port] = flat;
    }
    return outline;
}

/* Puts a gate's middle as near to a point as the board allows. */
static void move_to(const Placer *placer, PlacedCell *item, Flat middle, unsigned orientation) {
    const Outline *shape = &item->shapes[orientation];
    Point size = placer->layout->board.size;
    Flat by = {middle.x - (shape->high.x - shape->low.x) / 2 - shape->low.x,
               middle.z - (shape->high.z - shape->low.z) / 2 - shape->low.z};
    by.x = MAX(MIN(by.x, (int32_t)size.x - 1 - shape->high.x), -shape->low.x);
    by.z = MAX(MIN(by.z, (int32_t)size.z - 1 - shape->high.z), -shape->low.z);
    item->orientation = orientation;
    item->outline.low = (Flat){shape->low.x + by.x, shape->low.z + by.z};
    item->outline.high = (Flat){shape->high.x + by.x, shape->high.z + by.z};
    for (uint32_t port = 0; port < PORT_COUNT; port++)
        item->outline.pins[port] = (Flat){shape->pins[port].x + by.x, shape->pins[port].z + by.z};
}

static Flat middle_of(const PlacedCell *item) {
    return (Flat){(item->outline.low.x + item->outline.high.x) / 2, (item->outline.low.z + item->outline.high.z) / 2};
}

static int32_t half_perimeter(const NetPins *pins) {
    Flat low = *pins->items[0], high = low;
    FOR_EACH (const Flat *const, pin, *pins) {
        low = (Flat){MIN(low.x, (*pin)->x), MIN(low.z, (*pin)->z)};
        high = (Flat){MAX(high.x, (*pin)->x), MAX(high.z, (*pin)->z)};
    }
    return high.x - low.x + high.z - low.z;
}

/* Whether a wire in this column would be against a cell. */
static bool is_beside(const Outline *cell, Flat at) {
    int32_t x = MAX(MAX(cell->low.x - at.x, at.x - cell->high.x), 0);
    int32_t z = MAX(MAX(cell->low.z - at.z, at.z - cell->high.z), 0);
    return x + z <= 1;
}

/* A pin on the edge of its cell has up to three ways out. The price is for the share of them that another cell blocks,
 * or without one, the end of the board. */
static int32_t cost_of_exits(const PlacedCell *item, const PlacedCell *other, Point size) {
    static const Flat steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t cost = 0;
    for (uint32_t port = 0; port < PORT_COUNT; port++) {
        const Outline *own = &item->outline;
        int32_t exits = 0, blocked = 0;
        for (size_t i = 0; item->has_pin[port] && i < COUNT_OF(steps); i++) {
            Flat at = {own->pins[port].x + steps[i].x, own->pins[port].z + steps[i].z};
            if (at.x >= own->low.x && at.x <= own->high.x && at.z >= own->low.z && at.z <= own->high.z)
                continue;
            exits++;
            blocked += other ? is_beside(&other->outline, at) : MIN(at.x, at.z) < 0 || at.x == size.x || at.z == size.z;
        }
        cost += exits ? BLOCKED_PIN_COST * blocked * blocked / (exits * exits) : 0;
    }
    return cost;
}

static int32_t cost_of_pair(const PlacedCell *gate, const PlacedCell *other, int32_t channel) {
    const Outline *a = &gate->outline, *b = &other->outline;
    /* How far they overlap along each axis; a gap counts as less than nothing. */
    int32_t x = MIN(a->high.x, b->high.x) - MAX(a->low.x, b->low.x) + 1;
    int32_t z = MIN(a->high.z, b->high.z) - MAX(a->low.z, b->low.z) + 1;
    if (x <= -channel || z <= -channel)
        return 0;
    int32_t cost = CROWDING_COST * (x + channel) * (z + channel);
    if (other->clears_gates || MIN(x, z) < -1)
        return cost;
    bool touch = x >= 0 && z >= 0 && x + z > 0;
    return cost + (touch ? OVERLAP_COST * (x + 1) * (z + 1) : 0) + cost_of_exits(gate, other, (Point){0}) +
           cost_of_exits(other, gate, (Point){0});
}

/* All of the cost that depends on where one gate is. */
static int64_t cost_of(const Placer *placer, uint32_t index) {
    const Netlist *netlist = placer->layout->netlist;
    const PlacedCell *item = &placer->items[index];
    Point size = placer->layout->board.size;
    int64_t cost = item->outline.high.x >= size.x || item->outline.high.z >= size.z ? INT32_MAX : 0;
    cost += cost_of_exits(item, NULL, size);
    for (uint32_t port = 0; port < PORT_COUNT; port++)
        if (item->has_pin[port])
            cost += WIRE_COST * half_perimeter(&placer->pins[netlist->cells.items[index].nets[port]]);
    for (uint32_t other = 0; other < netlist->cells.count; other++)
        cost += other == index ? 0 : cost_of_pair(item, &placer->items[other], placer->channel);
    return cost;
}

static uint32_t draw(const Placer *placer, uint32_t bound) {
    return draw_below(&placer->layout->random, bound);
}

/* Moves one gate by up to `range`, or swaps two. */
static void try_move(const Placer *placer, int32_t range, int64_t threshold) {
    uint32_t first = placer->gates.items[draw(placer, placer->gates.count)];
    uint32_t second = draw(placer, 5) ? first : placer->gates.items[draw(placer, placer->gates.count)];
    PlacedCell *a = &placer->items[first], *b = &placer->items[second];
    Flat from = middle_of(a), to = middle_of(b);
    unsigned a_was = a->orientation, b_was = b->orientation;
    int64_t rise = -cost_of(placer, first);
    Flat aim = to;
    if (a == b) {
        aim.x += (int32_t)draw(placer, 2 * (uint32_t)range + 1) - range;
        aim.z += (int32_t)draw(placer, 2 * (uint32_t)range + 1) - range;
    }
    move_to(placer, a, aim, draw(placer, 2) ? a_was : draw(placer, ORIENTATION_COUNT));
    rise += cost_of(placer, first);
    if (a != b) {
        rise -= cost_of(placer, second);
        move_to(placer, b, from, draw(placer, ORIENTATION_COUNT));
        rise += cost_of(placer, second);
    }
    if (rise <= threshold)
        return;
    move_to(placer, b, to, b_was);
    move_to(placer, a, from, a_was);
}

static void anneal(const Placer *placer) {
    CircuitLayout *layout = placer->layout;
    int64_t side = MAX(layout->board.size.x, layout->board.size.z);
    uint32_t moves = MOVES_PER_GATE * placer->gates.count;
    for (int64_t left = COOLING_STEPS; left-- > 0;) {
        /* Now and then a gate may go anywhere, or it could never leave a place that is too small for it. */
        int32_t range = (int32_t)(1 + side * left * left / (2 * COOLING_STEPS * COOLING_STEPS));
        for (uint32_t i = 0; i < moves; i++)
            try_move(placer, i % 8 ? range : (int32_t)side / 2,
                     FIRST_THRESHOLD * left * left / (COOLING_STEPS * COOLING_STEPS));
        layout->effort_left -= moves + (int64_t)moves * layout->netlist->cells.count / PAIRS_PER_STEP;
    }
}

static void add_item(Placer *placer, uint32_t index) {
    CircuitLayout *layout = placer->layout;
    NetlistCell *cell = &layout->netlist->cells.items[index];
    PlacedCell *item = &placer->items[index];
    for (uint32_t port = 0; port < PORT_COUNT; port++) {
        item->has_pin[port] = cell->nets[port] != NO_INDEX;
        if (item->has_pin[port])
            VEC_PUSH(layout->arena, &placer->pins[cell->nets[port]], &item->outline.pins[port]);
    }
    if (cell->anchor_count) {
        item->outline = outline_of(cell->pattern, cell->pose);
        item->clears_gates = cell->pose.at.y - cell->pattern->layers > GATE_ROW + 1;
        return;
    }
    cell->pattern = cell->choices.items[0];
    for (unsigned orientation = 0; orientation < ORIENTATION_COUNT; orientation++)
        item->shapes[orientation] = outline_of(cell->pattern, (Pose){.orientation = orientation});
    Flat start;
    start.x = (int32_t)draw(placer, (uint32_t)layout->board.size.x);
    start.z = (int32_t)draw(placer, (uint32_t)layout->board.size.z);
    move_to(placer, item, start, draw(placer, ORIENTATION_COUNT));
    VEC_PUSH(layout->arena, &placer->gates, index);
}

/* The more gates there are, the more wires must pass between any two. So the channels widen with their number, and with
 * each attempt that has failed, for as long as the board has room. */
static int32_t choose_channel(const CircuitLayout *layout, uint32_t gates) {
    int64_t wanted = gates / GATES_PER_TRACK + layout->attempt, channel = NARROWEST_CHANNEL;
    int64_t area = layout->board.size.x * layout->board.size.z;
    while (channel < wanted && gates * (GATE_SIDE + channel) * (GATE_SIDE + channel) <= area)
        channel++;
    return (int32_t)channel;
}

bool layout_place_gates(CircuitLayout *layout) {
    Netlist *netlist = layout->netlist;
    Placer placer = {.layout = layout,
                     .items = NEW_ARRAY(layout->arena, PlacedCell, netlist->cells.count),
                     .pins = NEW_ARRAY(layout->arena, NetPins, netlist->net_count)};
    for (uint32_t i = 0; i < netlist->cells.count; i++)
        add_item(&placer, i);
    placer.channel = choose_channel(layout, placer.gates.count);
    anneal(&placer);
    FOR_EACH (const uint32_t, index, placer.gates) {
        NetlistCell *cell = &netlist->cells.items[*index];
        const PlacedCell *item = &placer.items[*index];
        Flat low = item->outline.low, own = item->shapes[item->orientation].low;
        cell->pose = (Pose){{low.x - own.x, GATE_ROW + cell->pattern->layers - 1, low.z - own.z}, item->orientation};
        layout->culprit = *index;
        if (!board_fits(&layout->board, cell->pattern, cell->pose, &layout->rival))
            return false;
        board_put_cell(&layout->board, netlist, *index);
    }
    return true;
}
