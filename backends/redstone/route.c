/* Laying the nets. Each reader is joined to the nearest point of its net. Among the shortest paths it takes the one
 * that is least in the way: far from cells and pads, and not over or under another wire.
 *
 * When a reader is walled in, all is laid again with the ties broken in its favour. If that does not help either, wires
 * may take the long way round it, rather than have a circuit refused that has room. */
#include "backends/redstone/board.h"

enum {
    LONGEST_WIRE = 256,
    /* A region may be huge, so wires keep to this far around the cells and pads, and to so many layers. */
    MARGIN = 32,
    MOST_LAYERS = 16,
    MOST_SQUARES = 1 << 22,
    NUISANCE_OF_CROSSING = 2,
    STRICT_ATTEMPTS = 12,
    MOST_ATTEMPTS = 40,
    /* What a step costs, in nuisance. */
    STRICT_STEP = 1 << 20,
    LENIENT_STEP = 4,
};

typedef struct Square {
    WirePoint *point;  /* a wire, or the driver of a net that has been started */
    bool solid;        /* a cell or a pad */
    uint16_t crowding; /* how near those are */
    uint32_t search;   /* the last one that came here; the rest is about that search */
    uint32_t from;
    uint64_t cost;
} Square;

typedef VEC(NetReader *) NetReaders;

typedef struct PendingNet {
    uint32_t net;
    uint32_t last_failure; /* the attempt in which it was last walled in */
    NetReaders readers;
} PendingNet;

typedef struct Visit {
    uint64_t cost;
    uint32_t square;
} Visit;

typedef struct Router {
    Board *board;
    Arena *scratch;
    GridPoint size;
    Square *squares;
    VEC(Visit) queue; /* a binary heap, the cheapest first */
    uint32_t search, step_cost;
    int64_t *work_left;
} Router;

/* The level ones first. */
static const GridPoint directions[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}};

enum { LEVEL_DIRECTIONS = 4, UP = 4, DOWN = 5 };

static GridPoint moved(GridPoint point, GridPoint by) {
    return (GridPoint){point.x + by.x, point.y + by.y, point.z + by.z};
}

/* NULL outside the grid. */
static Square *square_at(const Router *router, GridPoint at) {
    GridPoint size = router->size;
    bool inside = at.x >= 0 && at.x < size.x && at.y >= 0 && at.y < size.y && at.z >= 0 && at.z < size.z;
    return inside ? &router->squares[(at.y * size.z + at.z) * size.x + at.x] : NULL;
}

static GridPoint point_of(const Router *router, int64_t index) {
    GridPoint size = router->size;
    return (GridPoint){index % size.x, index / size.x / size.z, index / size.x % size.z};
}

static bool has_other_wire(const Router *router, GridPoint at, uint32_t net) {
    const Square *square = square_at(router, at);
    return square && square->point && !square->solid && square->point->net != net;
}

static bool is_on_or_beside_other(const Router *router, GridPoint at, uint32_t net) {
    bool found = has_other_wire(router, at, net);
    for (size_t i = 0; i < LEVEL_DIRECTIONS && !found; i++)
        found = has_other_wire(router, moved(at, directions[i]), net);
    return found;
}

/* Each call makes the room around it dearer. */
static void add_solid(Router *router, GridPoint at) {
    Square *own = square_at(router, at);
    if (own)
        own->solid = true;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        for (size_t j = 0; j < LEVEL_DIRECTIONS; j++) {
            Square *beside = square_at(router, moved(at, directions[i]));
            Square *beyond = square_at(router, moved(moved(at, directions[i]), directions[j]));
            if (beside && beyond) {
                beside->crowding++;
                beyond->crowding++;
            }
        }
    }
}

static WirePoint *add_point(Router *router, uint32_t net, GridPoint at, WirePoint *parent) {
    Board *board = router->board;
    WirePoint *point = NEW(board->module->arena, WirePoint);
    *point = (WirePoint){.at = at, .net = net, .depth = parent ? parent->depth + 1 : 0, .parent = parent};
    if (parent) {
        parent->children++;
        parent->last_child = point;
    }
    VEC_PUSH(board->module->arena, &board->nets[net], point);
    return point;
}

static void enqueue(Router *router, Square *square, uint64_t cost, uint32_t from) {
    square->search = router->search;
    square->cost = cost;
    square->from = from;
    Visit visit = {cost, (uint32_t)(square - router->squares)};
    VEC_PUSH(router->scratch, &router->queue, visit);
    Visit *heap = router->queue.items;
    uint32_t at = router->queue.count - 1;
    for (; at && heap[(at - 1) / 2].cost > cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = visit;
}

static Visit dequeue(Router *router) {
    Visit *heap = router->queue.items, first = heap[0], last = heap[--router->queue.count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < router->queue.count; at = child, child = 2 * at + 1) {
        child += child + 1 < router->queue.count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static void step_to(Router *router, Visit from, GridPoint at, uint32_t net) {
    Square *square = square_at(router, at);
    uint64_t cost = from.cost + router->step_cost;
    uint64_t known = square && square->search == router->search ? square->cost : UINT64_MAX;
    if (!square || known <= cost)
        return;
    if (!square->point || square->point->net != net) {
        if (square->solid || is_on_or_beside_other(router, at, net))
            return;
        cost += square->crowding;
        for (size_t i = UP; i <= DOWN; i++)
            cost += is_on_or_beside_other(router, moved(at, directions[i]), net) ? NUISANCE_OF_CROSSING : 0;
    }
    if (cost < known)
        enqueue(router, square, cost, from.square);
}

/* The nearest square of the reader's net, from which `from` leads back to it; or NULL. */
static const Square *search(Router *router, const NetReader *reader, Square *start) {
    router->search++;
    router->queue.count = 0;
    enqueue(router, start, 0, NO_INDEX);
    while (router->queue.count && --*router->work_left > 0) {
        Visit visit = dequeue(router);
        const Square *square = &router->squares[visit.square];
        if (square->point && square->point->net == reader->net)
            return square;
        GridPoint here = point_of(router, visit.square);
        for (size_t i = 0; i < COUNT_OF(directions) && visit.cost == square->cost; i++)
            step_to(router, visit, moved(here, directions[i]), reader->net);
    }
    return NULL;
}

static const char *net_name(const Board *board, uint32_t net) {
    Arena *arena = board->module->arena;
    FOR_EACH (const NamedNet, signal, board->circuit->signals)
        if (signal->net == net)
            return str_format(arena, "`%s`", signal->name->text);
    return str_format(arena, "cell %u", net - board->circuit->sensors.count);
}

static bool report_too_far(const Board *board, const NetReader *reader) {
    diag_note(diag(board->module->diags, E_ATTENUATION_LIMIT, board->region->line,
                   "the wire of %s would be more than %d blocks long", net_name(board, reader->net), LONGEST_WIRE),
              NO_SPAN, "doors are at the far side of the body; make it narrower, or split the logic");
    return false;
}

static bool report_too_large(const Board *board) {
    diag(board->module->diags, E_LIMIT, board->region->line, "this circuit is too large to be routed");
    return false;
}

/* False if it is walled in, or the work has run out. */
static bool connect(Router *router, NetReader *reader) {
    Square *start = square_at(router, reader->at);
    const Square *joint = search(router, reader, start);
    if (!joint)
        return false;
    WirePoint *point = joint->point;
    for (uint32_t index = joint->from; &router->squares[index] != start; index = router->squares[index].from)
        point = router->squares[index].point = add_point(router, reader->net, point_of(router, index), point);
    reader->leaf = add_point(router, reader->net, reader->at, point);
    return true;
}

static int most_readers_first(const void *left, const void *right) {
    const PendingNet *a = left, *b = right;
    if (a->readers.count != b->readers.count)
        return a->readers.count > b->readers.count ? -1 : 1;
    if (a->last_failure != b->last_failure)
        return a->last_failure > b->last_failure ? -1 : 1;
    return (a->net > b->net) - (a->net < b->net);
}

static void take_up_wires(Router *router) {
    Board *board = router->board;
    for (uint32_t net = 0; net < board_net_count(board); net++) {
        FOR_EACH (WirePoint *const, point, board->nets[net])
            square_at(router, (*point)->at)->point = NULL;
        board->nets[net].count = 0;
    }
}

/* The reader that was walled in, or NULL. */
static const NetReader *attempt(Router *router, PendingNet *nets, uint32_t number) {
    uint32_t count = board_net_count(router->board);
    router->step_cost = number <= STRICT_ATTEMPTS ? STRICT_STEP : LENIENT_STEP;
    take_up_wires(router);
    qsort(nets, count, sizeof *nets, most_readers_first);
    for (PendingNet *pending = nets; pending < nets + count && pending->readers.count; pending++) {
        GridPoint driver = board_driver(router->board, pending->net);
        square_at(router, driver)->point = add_point(router, pending->net, driver, NULL);
        FOR_EACH (NetReader *const, reader, pending->readers) {
            if (connect(router, *reader))
                continue;
            pending->last_failure = number;
            add_solid(router, driver);
            add_solid(router, (*reader)->at);
            return *reader;
        }
    }
    return NULL;
}

static bool lay_nets(Router *router, const NetReaders *readers) {
    Board *board = router->board;
    PendingNet *nets = NEW_ARRAY(router->scratch, PendingNet, board_net_count(board));
    for (uint32_t net = 0; net < board_net_count(board); net++) {
        nets[net].net = net;
        add_solid(router, board_driver(board, net));
    }
    for (uint32_t i = 0; i < board->circuit->actuators.count; i++)
        add_solid(router, board->actuators[i].at);
    FOR_EACH (NetReader *const, reader, *readers)
        VEC_PUSH(router->scratch, &nets[(*reader)->net].readers, *reader);

    const NetReader *stuck = attempt(router, nets, 1);
    if (*router->work_left <= 0)
        return report_too_large(board);
    for (uint32_t number = 2; stuck && number <= MOST_ATTEMPTS && *router->work_left > 0; number++)
        stuck = attempt(router, nets, number);
    if (stuck) {
        diag_note(diag(board->module->diags, E_ROUTE_CONGESTION, board->region->line,
                       "the wire of %s finds no way past the others", net_name(board, stuck->net)),
                  NO_SPAN, "raise `void=`, or make the body larger");
        return false;
    }
    FOR_EACH (NetReader *const, reader, *readers)
        if ((*reader)->leaf->depth > LONGEST_WIRE)
            return report_too_far(board, *reader);
    return true;
}

static void check_clearance(const Router *router) {
    const Board *board = router->board;
    uint32_t places = 0;
    for (uint32_t net = 0; net < board_net_count(board); net++)
        FOR_EACH (WirePoint *const, point, board->nets[net])
            places += is_on_or_beside_other(router, moved((*point)->at, directions[DOWN]), net);
    if (places)
        diag_note(diag(board->module->diags, W_ROUTE_CROSS_LAYER_CLEARANCE, board->region->line,
                       "in %u place%s a wire is directly or diagonally above another", places, places == 1 ? "" : "s"),
                  NO_SPAN, "built as it stands, the two would need a block between them");
}

/* False if a reader is out of its driver's reach even in a straight line, or the grid would be too large. */
static bool measure(Router *router, const NetReaders *readers) {
    const Board *board = router->board;
    GridPoint far = {0};
    FOR_EACH (NetReader *const, it, *readers) {
        GridPoint from = board_driver(board, (*it)->net), to = (*it)->at;
        if (llabs(to.x - from.x) + llabs(to.z - from.z) > LONGEST_WIRE)
            return report_too_far(board, *it);
        far = (GridPoint){MAX(far.x, to.x), 0, MAX(far.z, MAX(from.z, to.z))};
    }
    GridPoint size = {MIN(board->size.x, far.x + MARGIN), MIN(board->size.y, MOST_LAYERS),
                      MIN(board->size.z, far.z + MARGIN)};
    int64_t squares = size.x * size.y * size.z;
    *router->work_left -= squares / 8;
    if (squares > MOST_SQUARES || *router->work_left <= 0)
        return report_too_large(board);
    router->size = size;
    router->squares = NEW_ARRAY(router->scratch, Square, squares);
    return true;
}

void board_route(Board *board, int64_t *work_left) {
    const Circuit *circuit = board->circuit;
    Arena scratch = {.on_exhausted = board->module->arena->on_exhausted};
    NetReaders readers = {0};
    for (uint32_t i = 0; i < circuit->gates.count; i++)
        for (uint32_t port = 0; port < gate_input_count(&circuit->gates.items[i]); port++)
            VEC_PUSH(&scratch, &readers, &board->cell_inputs[i][port]);
    for (uint32_t i = 0; i < circuit->actuators.count; i++)
        VEC_PUSH(&scratch, &readers, &board->actuators[i]);
    board->nets = arena_alloc_array(board->module->arena, board_net_count(board), sizeof *board->nets);
    Router router = {.board = board, .scratch = &scratch, .work_left = work_left};
    if (readers.count && measure(&router, &readers) && lay_nets(&router, &readers))
        check_clearance(&router);
    arena_free(&scratch);
}
