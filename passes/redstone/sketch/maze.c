/* Dijkstra's search, from a reader to its net. Among ways of one length it takes the one that is the least nuisance:
 * far from cells and pads, and not over or under another wire. */
#include "passes/redstone/sketch/maze.h"

#include "passes/redstone/queue.h"

enum {
    NUISANCE_OF_CROSSING = 2,
    HISTORY_COST = MAZE_STEP,
    STRICT_STEP = 1 << 20, /* more than any nuisance, which then only breaks ties */
};

typedef struct Square {
    WirePoint *point; /* of the net that is being laid */
    uint64_t cost;    /* this and `from` are about the last search that came here */
    uint32_t search, from;
    uint32_t claims;
    uint16_t crowding; /* how near cells and pads are */
    uint8_t contacts;  /* how often wires have touched here */
    bool solid;        /* a cell or a pad */
} Square;

struct Maze {
    Sketch *sketch;
    Arena *scratch;
    Point size;
    Square *squares;
    VisitQueue queue;
    VEC(WirePoint *) spare; /* the points of nets that were taken up */
    uint32_t search, toll;
    int64_t *work_left;
};

/* The level ones first. */
static const Point directions[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}};

enum { LEVEL_DIRECTIONS = 4, UP = 4, DOWN = 5 };

static Point moved(Point point, size_t direction) {
    return point_add(point, directions[direction]);
}

/* NULL outside the grid. */
static Square *square_at(const Maze *maze, Point at) {
    Point size = maze->size;
    return box_holds(size, at) ? &maze->squares[(at.y * size.z + at.z) * size.x + at.x] : NULL;
}

static Point point_of(const Maze *maze, int64_t index) {
    Point size = maze->size;
    return (Point){index % size.x, index / size.x / size.z, index / size.x % size.z};
}

static bool is_claimed(const Maze *maze, Point at) {
    const Square *square = square_at(maze, at);
    return square && square->claims;
}

void maze_spare(Maze *maze, Point at) {
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        for (size_t j = 0; j < LEVEL_DIRECTIONS; j++) {
            Square *beside = square_at(maze, moved(at, i)), *beyond = square_at(maze, moved(moved(at, i), j));
            if (beside && beyond) {
                beside->crowding++;
                beyond->crowding++;
            }
        }
    }
}

static void add_solid(Maze *maze, Point at) {
    Square *square = square_at(maze, at);
    if (square)
        square->solid = true;
    maze_spare(maze, at);
}

Maze *maze_new(Arena *scratch, Sketch *sketch, Point size, int64_t *work_left) {
    Maze *maze = NEW(scratch, Maze);
    *maze = (Maze){sketch, scratch, size, NEW_ARRAY(scratch, Square, size.x * size.y * size.z), .work_left = work_left};
    for (uint32_t net = 0; net < circuit_net_count(sketch->circuit); net++)
        add_solid(maze, sketch_driver(sketch, net));
    for (uint32_t i = 0; i < sketch->circuit->actuators.count; i++)
        add_solid(maze, sketch->actuators[i].at);
    return maze;
}

/* Searching */

static void enqueue(Maze *maze, Square *square, uint64_t cost, uint32_t from) {
    square->search = maze->search;
    square->cost = cost;
    square->from = from;
    queue_push(maze->scratch, &maze->queue, (QueuedCell){cost, (uint32_t)(square - maze->squares)});
}

/* What a new piece of wire costs, besides its step. */
static uint64_t price_of(const Maze *maze, const Square *square, Point at) {
    if (maze->toll)
        return (uint64_t)square->contacts * HISTORY_COST +
               (uint64_t)square->claims * maze->toll * (1U + square->contacts);
    return square->crowding +
           NUISANCE_OF_CROSSING * (is_claimed(maze, moved(at, UP)) + is_claimed(maze, moved(at, DOWN)));
}

static void step_to(Maze *maze, QueuedCell from, Point at) {
    Square *square = square_at(maze, at);
    if (!square || (!square->point && (square->solid || (square->claims && !maze->toll))))
        return;
    uint64_t known = square->search == maze->search ? square->cost : UINT64_MAX;
    uint64_t cost = from.cost + (maze->toll ? MAZE_STEP : STRICT_STEP);
    if (cost < known && !square->point)
        cost += price_of(maze, square, at);
    if (cost < known)
        enqueue(maze, square, cost, from.index);
}

/* The nearest square of the net, from which `from` leads back to `start`; or NULL. */
static const Square *search(Maze *maze, Square *start) {
    maze->search++;
    maze->queue.count = 0;
    enqueue(maze, start, 0, NO_INDEX);
    while (maze->queue.count && --*maze->work_left > 0) {
        QueuedCell visit = queue_pop(&maze->queue);
        const Square *square = &maze->squares[visit.index];
        if (square->point)
            return square;
        Point here = point_of(maze, visit.index);
        for (size_t i = 0; i < COUNT_OF(directions) && visit.cost == square->cost; i++)
            step_to(maze, visit, moved(here, i));
    }
    return NULL;
}

/* Nets */

static WirePoint *add_point(Maze *maze, uint32_t net, Point at, WirePoint *parent) {
    Sketch *sketch = maze->sketch;
    WirePoint *point =
        maze->spare.count ? maze->spare.items[--maze->spare.count] : NEW(sketch->module->arena, WirePoint);
    *point = (WirePoint){.at = at, .net = net, .depth = parent ? parent->depth + 1 : 0, .parent = parent};
    if (parent) {
        parent->children++;
        parent->last_child = point;
    }
    VEC_PUSH(sketch->module->arena, &sketch->nets[net], point);
    return point;
}

static bool connect(Maze *maze, SketchReader *reader) {
    Square *start = square_at(maze, reader->at);
    const Square *joint = search(maze, start);
    if (!joint)
        return false;
    WirePoint *point = joint->point;
    for (uint32_t index = joint->from; &maze->squares[index] != start; index = maze->squares[index].from)
        point = maze->squares[index].point = add_point(maze, reader->net, point_of(maze, index), point);
    reader->leaf = add_point(maze, reader->net, reader->at, point);
    return true;
}

/* The rest of a net's points are its driver and its readers. */
static bool is_wire(const WirePoint *point) {
    return point->parent && point->children;
}

static void change_claims(Maze *maze, uint32_t net, int change) {
    FOR_EACH (WirePoint *const, point, maze->sketch->nets[net]) {
        if (!is_wire(*point))
            continue;
        square_at(maze, (*point)->at)->claims += change;
        for (size_t i = 0; i < LEVEL_DIRECTIONS; i++) {
            Square *beside = square_at(maze, moved((*point)->at, i));
            if (beside)
                beside->claims += change;
        }
    }
}

const SketchReader *maze_lay(Maze *maze, uint32_t net, const NetReaders *readers, uint32_t toll) {
    maze->toll = toll;
    Point driver = sketch_driver(maze->sketch, net);
    square_at(maze, driver)->point = add_point(maze, net, driver, NULL);
    const SketchReader *stuck = NULL;
    for (uint32_t i = 0; i < readers->count && !stuck; i++)
        stuck = connect(maze, readers->items[i]) ? NULL : readers->items[i];
    FOR_EACH (WirePoint *const, point, maze->sketch->nets[net])
        square_at(maze, (*point)->at)->point = NULL;
    change_claims(maze, net, 1);
    if (stuck)
        maze_lift(maze, net);
    return stuck;
}

void maze_lift(Maze *maze, uint32_t net) {
    change_claims(maze, net, -1);
    FOR_EACH (WirePoint *const, point, maze->sketch->nets[net])
        VEC_PUSH(maze->scratch, &maze->spare, *point);
    maze->sketch->nets[net].count = 0;
}

bool maze_mark_contacts(Maze *maze, uint32_t net) {
    bool touches = false;
    change_claims(maze, net, -1);
    FOR_EACH (WirePoint *const, point, maze->sketch->nets[net]) {
        Square *square = square_at(maze, (*point)->at);
        if (!is_wire(*point) || !square->claims)
            continue;
        square->contacts += square->contacts < UINT8_MAX;
        touches = true;
    }
    change_claims(maze, net, 1);
    return touches;
}

uint32_t maze_count_overpasses(Maze *maze, uint32_t net) {
    uint32_t count = 0;
    change_claims(maze, net, -1);
    FOR_EACH (WirePoint *const, point, maze->sketch->nets[net])
        count += is_claimed(maze, moved((*point)->at, DOWN));
    change_claims(maze, net, 1);
    return count;
}
