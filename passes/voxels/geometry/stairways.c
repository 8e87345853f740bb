/* Flights, spirals and ladders. */
#include "passes/voxels/geometry/painter.h"

enum { HEADROOM = 3, SPIRAL_STEPS = 8 };

typedef struct Flight {
    StairwayKind kind;
    Point start;
    Face facing;
    int64_t rise, width;
} Flight;

/* Where a step is, and which way one climbs it. A spiral has two steps to each quarter turn: one beside the post and
 * one in the corner ahead. */
static Point step_of(const Flight *flight, int64_t step, int64_t lane, Face *facing) {
    Point at = point_moved(flight->start, FACE_UP, step);
    *facing = flight->facing;
    switch (flight->kind) {
    case STAIRWAY_LADDER: return at;
    case STAIRWAY_STRAIGHT:
        return point_moved(point_moved(at, *facing, step), *facing <= FACE_SOUTH ? FACE_EAST : FACE_SOUTH, lane);
    case STAIRWAY_SPIRAL: break;
    }
    *facing = face_turned(*facing, (unsigned)(step / 2 % 4));
    return point_moved(point_moved(at, face_turned(*facing, 3), 1), *facing, step % 2);
}

static bool flight_fits(Plan *plan, const Member *member, const Flight *flight) {
    Face facing;
    for (int64_t step = 0; step < MIN(flight->rise, SPIRAL_STEPS); step++)
        if (!plan_check_cell(plan, member, step_of(flight, step, 0, &facing)))
            return false;
    return plan_check_cell(plan, member, step_of(flight, flight->rise - 1, flight->width - 1, &facing)) &&
           plan_check_cell(plan, member, flight->start);
}

static void clear_headroom(Plan *plan, Point step) {
    for (int64_t up = 1; up <= HEADROOM; up++) {
        Point at = point_moved(step, FACE_UP, up);
        MemberKind owner = canvas_owner_kind(&plan->canvas, at);
        if (owner == MEMBER_FLOOR || owner == MEMBER_FILL)
            plan_put(plan, at, plan->lowering->air);
    }
}

static void lay_steps(Plan *plan, const Member *member, const Flight *flight) {
    VoxelLowering *lowering = plan->lowering;
    bool is_ladder = flight->kind == STAIRWAY_LADDER;
    const GameBlock *block =
        is_ladder ? material_default(lowering, "ladder") : plan_family(plan, member, &needs_stairs, "oak_stairs")->bare;
    for (int64_t step = 0; step < flight->rise && !lowering->exhausted; step++) {
        for (int64_t lane = 0; lane < flight->width; lane++) {
            Face facing;
            Point at = step_of(flight, step, lane, &facing);
            plan_put(plan, at,
                     is_ladder
                         ? block_with(lowering, block, "facing=%s", face_words[face_opposite(facing)])
                         : block_with(lowering, block, "facing=%s,half=bottom,shape=straight", face_words[facing]));
            if (!is_ladder && step + 1 < flight->rise)
                clear_headroom(plan, at);
        }
    }
}

static void lay_stairway(Plan *plan, const Part *part) {
    const Member *member = part->member;
    Flight flight = {member_choice(member, ARG_KIND), part_cell(plan, part, ARG_AT),
                     face_turned(FACE_SOUTH, member_choice(member, ARG_FACING)), member_number(member, ARG_RISE),
                     member_number(member, ARG_WIDTH)};
    if (flight.kind != STAIRWAY_STRAIGHT && member_usable(member, ARG_WIDTH)) {
        lowering_refuse(plan->lowering, member, "only a straight flight has a `width=`");
    } else if (flight.kind != STAIRWAY_SPIRAL && member_usable(member, ARG_POST_SLOT)) {
        lowering_refuse(plan->lowering, member, "only a spiral has a `post_slot=`");
    } else if (flight_fits(plan, member, &flight)) {
        const Material *post =
            flight.kind == STAIRWAY_SPIRAL ? plan_slot_or(plan, member, ARG_POST_SLOT, "stone_bricks") : NULL;
        if (post)
            plan_fill(plan, flight.start, point_moved(flight.start, FACE_UP, flight.rise - 1), post, NULL);
        lay_steps(plan, member, &flight);
    }
}

const Painter paint_stairway = {.paint = lay_stairway};
