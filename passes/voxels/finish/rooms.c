/* Whether a player can walk into every room: a flood fill over the spots where a player can stand, from outside.
 *
 * The grid is the structure with a margin of one cell around it and a few rows above, so no step leaves it upward. */
#include "passes/voxels/finish/finish.h"

#include <inttypes.h>

enum { CELL_SOLID = 1, CELL_LADDER = 2, CELL_SEEN = 4, SPARE_ROWS = 4, SMALLEST_ROOM = 4 };

typedef struct Walk {
    Plan *plan;
    Arena *scratch;
    Point size;
    uint8_t *cells;
    VEC(Point) pending;
    Map warned;
} Walk;

static uint8_t *cell_at(const Walk *walk, Point at) {
    return &walk->cells[(at.y * walk->size.z + at.z + 1) * walk->size.x + at.x + 1];
}

static bool is_open(const Walk *walk, Point at, int64_t up) {
    return !(*cell_at(walk, (Point){at.x, at.y + up, at.z}) & CELL_SOLID);
}

static bool is_new_spot(const Walk *walk, Point at) {
    if (at.x < -1 || at.z < -1 || at.x > walk->size.x - 2 || at.z > walk->size.z - 2 || at.y < 1)
        return false;
    uint8_t cell = *cell_at(walk, at);
    return !(cell & (CELL_SOLID | CELL_SEEN)) && (at.y == 1 || cell & CELL_LADDER || !is_open(walk, at, -1)) &&
           is_open(walk, at, 1);
}

static void reach(Walk *walk, Point at) {
    if (!is_new_spot(walk, at))
        return;
    *cell_at(walk, at) |= CELL_SEEN;
    VEC_PUSH(walk->scratch, &walk->pending, at);
}

static void walk_on(Walk *walk, Point at) {
    reach(walk, point_moved(at, FACE_UP, 1));
    reach(walk, point_moved(at, FACE_DOWN, 1));
    FOR_COMPASS (side) {
        Point beside = point_moved(at, side, 1), lower = point_moved(beside, FACE_DOWN, 1);
        reach(walk, beside);
        if (is_open(walk, at, 2))
            reach(walk, point_moved(beside, FACE_UP, 1));
        if (is_new_spot(walk, lower) && is_open(walk, lower, 2))
            reach(walk, lower);
    }
}

static void mark(Plan *plan, Point at, const BlockTraits *traits, void *walk) {
    *cell_at(walk, at) = !traits->passable                                       ? CELL_SOLID
                         : str_is(canvas_block(&plan->canvas, at)->id, "ladder") ? CELL_LADDER
                                                                                 : 0;
}

/* Counts the unreached spots of one floor that are joined to this one. */
static uint64_t measure_room(Walk *walk, Point start, const Member *floor) {
    uint64_t spots = 0;
    for (reach(walk, start); walk->pending.count; spots++) {
        Point at = walk->pending.items[--walk->pending.count];
        FOR_COMPASS (side)
            if (canvas_owner(&walk->plan->canvas, point_moved(point_moved(at, side, 1), FACE_DOWN, 1)) == floor)
                reach(walk, point_moved(at, side, 1));
    }
    return spots;
}

static void check_floor_cell(Plan *plan, Point at, const BlockTraits *traits, void *context) {
    (void)traits;
    Walk *walk = context;
    Point spot = point_moved(at, FACE_UP, 1);
    const Member *floor = is_new_spot(walk, spot) ? canvas_owner(&plan->canvas, at) : NULL;
    if (!floor || floor->kind != MEMBER_FLOOR || measure_room(walk, spot, floor) < SMALLEST_ROOM ||
        !map_add(walk->scratch, &walk->warned, key_of_pointer(floor)))
        return;
    diag_note(
        diag(plan->lowering->diags, W_ROOM_UNREACHABLE, floor->line,
             "a player cannot walk to the part of this floor around %" PRId64 ",%" PRId64 ",%" PRId64,
             spot.x - plan->overhang, spot.y, spot.z - plan->overhang),
        NO_SPAN,
        "give it a `door` or a `stairway`, and keep two cells clear above the way; write a mere ceiling as a `fill`");
}

static bool has_way_in(const Plan *plan) {
    FOR_EACH (const Part, part, plan->parts)
        if (part->member->kind == MEMBER_DOOR || part->member->kind == MEMBER_STAIRWAY)
            return true;
    return false;
}

void finish_check_rooms(Plan *plan) {
    if (!has_way_in(plan))
        return;
    Arena scratch = arena_child(plan->lowering->arena);
    Walk walk = {.plan = plan, .scratch = &scratch, .size = point_add(plan->size, (Point){2, SPARE_ROWS, 2})};
    walk.cells = NEW_ARRAY(&scratch, uint8_t, (size_t)box_volume(walk.size));
    finish_visit(plan, mark, &walk);
    for (reach(&walk, (Point){-1, 1, -1}); walk.pending.count;)
        walk_on(&walk, walk.pending.items[--walk.pending.count]);
    finish_visit(plan, check_floor_cell, &walk);
    arena_free(&scratch);
}
