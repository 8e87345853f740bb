/* The order in which nets are laid, and what is done when one is walled in.
 *
 * First they go down one by one, most readers first, on shortest ways; after a failure all are laid again, with the
 * ties broken in favour of the reader that failed. If that does not help they negotiate, as in McMurchie and Ebeling's
 * PathFinder: wires may touch, at a toll that rises with every round, until none wants to. */
#include "passes/redstone/sketch/maze.h"

enum {
    LONGEST_WIRE = 256,
    /* A region may be huge, so wires keep to this far around the cells and pads, and to so many layers. */
    MARGIN = 32,
    MOST_LAYERS = 16,
    MOST_SQUARES = 1 << 22,
    SQUARES_PER_WORK = 8, /* clearing so many takes as long as one step of a search */
    STRICT_ATTEMPTS = 12,
    MOST_ROUNDS = 200,
    ROUNDS_PER_TOLL = 4,
};

typedef struct PendingNet {
    uint32_t net;
    uint32_t last_failure; /* the attempt in which it was last walled in */
    NetReaders readers;
} PendingNet;

typedef struct Routing {
    Sketch *sketch;
    Maze *maze;
    NetReaders readers;
    VEC(PendingNet) nets; /* those that have readers */
    int64_t *work_left;
} Routing;

static const char *net_name(const Sketch *sketch, uint32_t net) {
    Arena *arena = sketch->module->arena;
    FOR_EACH (const NamedNet, signal, sketch->circuit->signals)
        if (signal->net == net)
            return str_format(arena, "`%s`", signal->name->text);
    return str_format(arena, "cell %u", net - sketch->circuit->sensors.count);
}

static bool report_too_far(const Sketch *sketch, const SketchReader *reader) {
    diag_note(diag(sketch->module->diags, E_ATTENUATION_LIMIT, sketch->region->line,
                   "the wire of %s would be more than %d blocks long", net_name(sketch, reader->net), LONGEST_WIRE),
              NO_SPAN, "doors are at the far side of the body; make it narrower, or split the logic");
    return false;
}

static bool report_too_large(const Sketch *sketch) {
    diag(sketch->module->diags, E_LIMIT, sketch->region->line, "this circuit is too large to be routed");
    return false;
}

static bool report_walled_in(const Sketch *sketch, const SketchReader *reader) {
    diag_note(diag(sketch->module->diags, E_ROUTE_CONGESTION, sketch->region->line,
                   "the wire of %s finds no way past the others", net_name(sketch, reader->net)),
              NO_SPAN, "%s",
              sketch->size.y == 1 ? "wires can cross only with `void=2` or more"
                                  : "raise `void=`, or make the body larger");
    return false;
}

static int most_readers_first(const void *left, const void *right) {
    const PendingNet *a = left, *b = right;
    if (a->readers.count != b->readers.count)
        return a->readers.count > b->readers.count ? -1 : 1;
    if (a->last_failure != b->last_failure)
        return a->last_failure > b->last_failure ? -1 : 1;
    return COMPARE(a->net, b->net);
}

/* Gives the reader that was walled in, or NULL. */
static const SketchReader *attempt(Routing *routing, uint32_t number) {
    VEC_SORT(routing->nets, most_readers_first);
    FOR_EACH (const PendingNet, pending, routing->nets)
        maze_lift(routing->maze, pending->net);
    FOR_EACH (PendingNet, pending, routing->nets) {
        const SketchReader *stuck = maze_lay(routing->maze, pending->net, &pending->readers, 0);
        if (!stuck)
            continue;
        pending->last_failure = number;
        maze_spare(routing->maze, sketch_driver(routing->sketch, pending->net));
        maze_spare(routing->maze, stuck->at);
        return stuck;
    }
    return NULL;
}

/* Lays each net again, among the others as they lie. False if one cannot be laid. */
static bool lay_again(Routing *routing, uint32_t toll) {
    FOR_EACH (const PendingNet, pending, routing->nets) {
        maze_lift(routing->maze, pending->net);
        if (maze_lay(routing->maze, pending->net, &pending->readers, toll))
            return false;
    }
    return true;
}

/* Once no wires touch, a last round without a toll takes out the detours that are no longer needed. */
static bool negotiate(Routing *routing) {
    for (uint32_t round = 0; round < MOST_ROUNDS && lay_again(routing, 1 + round / ROUNDS_PER_TOLL); round++) {
        bool touching = false;
        FOR_EACH (const PendingNet, pending, routing->nets)
            touching |= maze_mark_contacts(routing->maze, pending->net);
        if (!touching)
            return lay_again(routing, 0);
    }
    return false;
}

static bool lay_nets(Routing *routing) {
    const SketchReader *stuck = attempt(routing, 1);
    if (*routing->work_left <= 0)
        return report_too_large(routing->sketch);
    for (uint32_t number = 2; stuck && number <= STRICT_ATTEMPTS; number++)
        stuck = attempt(routing, number);
    if (stuck && !negotiate(routing))
        return report_walled_in(routing->sketch, stuck);
    FOR_EACH (SketchReader *const, reader, routing->readers)
        if ((*reader)->leaf->depth > LONGEST_WIRE)
            return report_too_far(routing->sketch, *reader);
    return true;
}

static void check_clearance(const Routing *routing) {
    const Sketch *sketch = routing->sketch;
    uint32_t places = 0;
    FOR_EACH (const PendingNet, pending, routing->nets)
        places += maze_count_overpasses(routing->maze, pending->net);
    if (places)
        diag_note(diag(sketch->module->diags, W_ROUTE_CROSS_LAYER_CLEARANCE, sketch->region->line,
                       "in %u place%s a wire is directly or diagonally above another", places, plural(places)),
                  NO_SPAN, "built as it stands, the two would need a block between them");
}

/* False if a reader is out of its driver's reach even in a straight line, or the grid would be too large. */
static bool make_maze(Routing *routing, Arena *scratch) {
    Sketch *sketch = routing->sketch;
    Point far = {0};
    FOR_EACH (SketchReader *const, it, routing->readers) {
        Point from = sketch_driver(sketch, (*it)->net), to = (*it)->at;
        if (point_level_distance(to, from) > LONGEST_WIRE)
            return report_too_far(sketch, *it);
        far = (Point){MAX(far.x, to.x), 0, MAX(far.z, MAX(from.z, to.z))};
    }
    Point size = {MIN(sketch->size.x, far.x + MARGIN), MIN(sketch->size.y, MOST_LAYERS),
                  MIN(sketch->size.z, far.z + MARGIN)};
    int64_t squares = size.x * size.y * size.z;
    *routing->work_left -= squares / SQUARES_PER_WORK;
    if (squares > MOST_SQUARES || *routing->work_left <= 0)
        return report_too_large(sketch);
    routing->maze = maze_new(scratch, sketch, size, routing->work_left);
    return true;
}

static void list_nets(Routing *routing, Arena *scratch) {
    Sketch *sketch = routing->sketch;
    const Circuit *circuit = sketch->circuit;
    for (uint32_t i = 0; i < circuit->gates.count; i++)
        for (uint32_t port = 0; port < gate_input_count(&circuit->gates.items[i]); port++)
            VEC_PUSH(scratch, &routing->readers, &sketch->cell_inputs[i][port]);
    for (uint32_t i = 0; i < circuit->actuators.count; i++)
        VEC_PUSH(scratch, &routing->readers, &sketch->actuators[i]);
    NetReaders *by_net = NEW_ARRAY(scratch, NetReaders, circuit_net_count(sketch->circuit));
    FOR_EACH (SketchReader *const, reader, routing->readers)
        VEC_PUSH(scratch, &by_net[(*reader)->net], *reader);
    for (uint32_t net = 0; net < circuit_net_count(sketch->circuit); net++)
        if (by_net[net].count)
            VEC_PUSH(scratch, &routing->nets, (PendingNet){.net = net, .readers = by_net[net]});
}

void sketch_route(Sketch *sketch, int64_t *work_left) {
    sketch->nets = arena_alloc_array(sketch->module->arena, circuit_net_count(sketch->circuit), sizeof *sketch->nets);
    Arena scratch = arena_child(sketch->module->arena);
    Routing routing = {.sketch = sketch, .work_left = work_left};
    list_nets(&routing, &scratch);
    if (routing.nets.count && make_maze(&routing, &scratch) && lay_nets(&routing))
        check_clearance(&routing);
    arena_free(&scratch);
}
