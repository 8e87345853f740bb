/* The language fixes which of several equally good ways is taken: states (a cell, and the heading on entering it) are
 * taken cheapest first by steps and then turns, and among equals in the order queued. Since steps come first, that is a
 * breadth-first search in which each front is sorted. A cell that an earlier front reached is on no best way again.
 *
 * As in A*, a cell is passed over if even a straight run from it would make the way longer than a bound, which is
 * raised until a way is found. That keeps every shortest way, and the order among them, and a search then covers little
 * more than the box of its walkway, however large the site is. */
#include "passes/voxels/site/route.h"

bool area_is_too_large(CellBox area) {
    return box_volume(box_size(area)) > ROUTE_AREA_LIMIT;
}

enum { TILE_SIDE = 16 };

/* A bit for each cell. */
typedef struct Tile {
    uint16_t rows[TILE_SIDE];
} Tile;

static uint64_t tile_key(Point at) {
    return key_of_pair((uint32_t)((uint64_t)at.x / TILE_SIDE), (uint32_t)((uint64_t)at.z / TILE_SIDE));
}

bool ground_is_blocked(const Ground *ground, Point at) {
    const Tile *tile = map_get(&ground->tiles, tile_key(at));
    return tile && tile->rows[(uint64_t)at.z % TILE_SIDE] >> (uint64_t)at.x % TILE_SIDE & 1;
}

static void block_cell(Arena *arena, Ground *ground, Point at) {
    ground->bounds = ground->tiles.count ? box_with(ground->bounds, at) : (CellBox){at, at};
    Tile *tile = map_get(&ground->tiles, tile_key(at));
    if (!tile) {
        tile = NEW(arena, Tile);
        map_put(arena, &ground->tiles, tile_key(at), tile);
    }
    tile->rows[(uint64_t)at.z % TILE_SIDE] |= 1U << (uint64_t)at.x % TILE_SIDE;
}

void ground_add(Arena *arena, Ground *ground, const Structure *structure, int64_t row, Point origin) {
    size_t cell = structure_index(structure, (Point){0, row, 0});
    for (int64_t z = 0; z < structure->size.z; z++)
        for (int64_t x = 0; x < structure->size.x; x++)
            if (structure_cell(structure, cell++))
                block_cell(arena, ground, (Point){origin.x + x, 0, origin.z + z});
}

uint64_t ground_effort(Point size) {
    return (uint64_t)(MAX(size.x, TILE_SIDE) * MAX(size.z, TILE_SIDE));
}

static void follow_l(Router *router, const Ground *ground, Point at, Point to) {
    for (;; router->effort++) {
        if (ground_is_blocked(ground, at))
            router->skipped++;
        else
            VEC_PUSH(router->arena, &router->path, at);
        if (at.x != to.x)
            at.x += at.x < to.x ? 1 : -1;
        else if (at.z != to.z)
            at.z += at.z < to.z ? 1 : -1;
        else
            return;
    }
}

enum { HEADING_COUNT = 4, NO_HEADING = HEADING_COUNT, EFFORT_PER_STATE = 2, FIRST_DETOUR = 32 };

static const Point headings[HEADING_COUNT] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};

/* A cell's mark has four bits for each heading: 0 until that state is taken, then 1 more than the heading before. */
static unsigned mark_of(const Router *router, uint32_t cell, unsigned heading) {
    return router->marks[cell] >> 4 * heading & 0xF;
}

typedef struct Search {
    Router *router;
    const Ground *ground;
    CellBox area;
    uint32_t width;
    Point from, to;
    int64_t steps_left; /* that the bound allows, from the front that is being queued */
    bool bound_mattered;
} Search;

static uint32_t cell_at(const Search *search, Point at) {
    return (uint32_t)((at.z - search->area.low.z) * search->width + at.x - search->area.low.x);
}

static void queue_neighbours(Search *search, RouteStep step) {
    Router *router = search->router;
    CellBox area = search->area;
    Point here = point_add(area.low, (Point){step.cell % search->width, 0, step.cell / search->width});
    for (unsigned heading = 0; heading < HEADING_COUNT; heading++) {
        Point at = point_add(here, headings[heading]);
        if (at.x < area.low.x || at.x > area.high.x || at.z < area.low.z || at.z > area.high.z)
            continue;
        if (router->marks[cell_at(search, at)] || ground_is_blocked(search->ground, at))
            continue;
        if (point_level_distance(at, search->to) > search->steps_left) {
            search->bound_mattered = true;
            continue;
        }
        bool turns = step.heading != NO_HEADING && step.heading != heading;
        RouteStep next = {cell_at(search, at), step.turns + turns, router->queued[0].count + router->queued[1].count,
                          (uint8_t)heading, step.heading};
        VEC_PUSH(router->arena, &router->queued[turns], next);
    }
}

static void take(Router *router, RouteStep step) {
    if (!router->marks[step.cell])
        VEC_PUSH(router->arena, &router->marked, step.cell);
    router->marks[step.cell] |= (step.earlier_heading + 1U) << 4 * step.heading;
    router->effort += EFFORT_PER_STATE;
}

static bool comes_first(const RouteStep *a, const RouteStep *b) {
    return a->turns != b->turns ? a->turns < b->turns : a->order < b->order;
}

/* The steps that went straight on were queued in order, as were those that turned, so a merge sorts the front. */
static void gather_front(Router *router) {
    RouteSteps *straight = &router->queued[0], *turned = &router->queued[1];
    router->front.count = 0;
    for (uint32_t i = 0, j = 0; i < straight->count || j < turned->count;) {
        bool goes_straight =
            j == turned->count || (i < straight->count && comes_first(&straight->items[i], &turned->items[j]));
        RouteStep step = goes_straight ? straight->items[i++] : turned->items[j++];
        VEC_PUSH(router->arena, &router->front, step);
    }
    straight->count = turned->count = 0;
}

/* The heading on which the best way arrives; NO_HEADING if none is within `detour` steps of a straight one. */
static unsigned explore(Search *search, int64_t detour) {
    Router *router = search->router;
    while (router->marked.count)
        router->marks[router->marked.items[--router->marked.count]] = 0;
    router->queued[0].count = router->queued[1].count = 0;
    search->steps_left = point_level_distance(search->from, search->to) + detour - 1;
    search->bound_mattered = false;
    uint32_t start = cell_at(search, search->from), goal = cell_at(search, search->to);
    take(router, (RouteStep){.cell = start});
    queue_neighbours(search, (RouteStep){.cell = start, .heading = NO_HEADING});
    for (gather_front(router); router->front.count; gather_front(router)) {
        search->steps_left--;
        FOR_EACH (const RouteStep, step, router->front) {
            if (mark_of(router, step->cell, step->heading))
                continue;
            take(router, *step);
            if (step->cell == goal)
                return step->heading;
            queue_neighbours(search, *step);
        }
    }
    return NO_HEADING;
}

static void trace_back(const Search *search, Point at, unsigned heading) {
    Router *router = search->router;
    router->path.count = 0;
    router->skipped = 0;
    VEC_PUSH(router->arena, &router->path, at);
    while (heading < HEADING_COUNT) {
        unsigned earlier = mark_of(router, cell_at(search, at), heading) - 1;
        at = point_subtract(at, headings[heading]);
        VEC_PUSH(router->arena, &router->path, at);
        heading = earlier;
    }
}

RouteOutcome route_find(Router *router, const Ground *ground, Point from, Point to) {
    router->path.count = router->skipped = 0;
    router->effort = 0;
    follow_l(router, ground, from, to);
    if (!router->skipped)
        return ROUTE_FOUND;
    if (ground_is_blocked(ground, from) || ground_is_blocked(ground, to))
        return ROUTE_END_BLOCKED;
    CellBox area = box_with(box_with(ground->bounds, from), to);
    area = (CellBox){point_add(area.low, (Point){-1, 0, -1}), point_add(area.high, (Point){1, 0, 1})};
    if (area_is_too_large(area))
        return ROUTE_TOO_LARGE;

    Search search = {router, ground, area, (uint32_t)(area.high.x - area.low.x + 1), from, to, 0, true};
    size_t cells = (size_t)cell_at(&search, area.high) + 1;
    if (cells > router->mark_capacity) {
        router->mark_capacity = 2 * cells;
        router->marks = NEW_ARRAY(router->arena, uint16_t, router->mark_capacity);
    }
    unsigned heading = NO_HEADING;
    for (int64_t detour = FIRST_DETOUR; heading == NO_HEADING && search.bound_mattered; detour *= 4)
        heading = explore(&search, detour);
    if (heading != NO_HEADING)
        trace_back(&search, to, heading);
    return heading == NO_HEADING ? ROUTE_NO_WAY : ROUTE_FOUND;
}
