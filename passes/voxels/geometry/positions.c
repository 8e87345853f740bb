/* From the cells, walls and directions that a source names to those of the structure. */
#include "passes/voxels/geometry/painter.h"

#include <inttypes.h>

bool in_disc(int64_t i, int64_t j, int64_t side, int64_t width) {
    int64_t a = 2 * i + 1 - side, b = 2 * j + 1 - side;
    return width > 0 && a * a + b * b <= width * width;
}

bool plan_on_footprint(const Plan *plan, Point at) {
    int64_t i = at.x - plan->overhang, j = at.z - plan->overhang, width = plan->footprint.w;
    return i >= 0 && j >= 0 && i < width && j < plan->footprint.h && (!plan->round || in_disc(i, j, width, width));
}

/* Both plans are convex, so the four diagonal neighbours answer for all eight. */
bool plan_is_inside(const Plan *plan, Point at) {
    for (int corner = 0; corner < 4; corner++)
        if (!plan_on_footprint(plan, point_add(at, (Point){corner & 1 ? 1 : -1, 0, corner & 2 ? 1 : -1})))
            return false;
    return true;
}

Face side_face(WallSide side) {
    static const Face faces[] = {FACE_SOUTH, FACE_NORTH, FACE_WEST, FACE_EAST};
    return faces[side];
}

Wall plan_wall(const Plan *plan, WallSide side) {
    int64_t low = plan->overhang, high_x = low + plan->footprint.w - 1, high_z = low + plan->footprint.h - 1;
    const Point starts[] = {{low, 0, high_z}, {high_x, 0, low}, {low, 0, low}, {high_x, 0, high_z}};
    return (Wall){
        .side = side, .start = starts[side], .length = side <= SIDE_BACK ? plan->footprint.w : plan->footprint.h};
}

Point wall_cell(const Wall *wall, int64_t column, int64_t row, int64_t out) {
    Face outward = side_face(wall->side);
    Point at = point_moved(point_moved(wall->start, face_turned(outward, 3), column), outward, out);
    return (Point){at.x, row, at.z};
}

static bool runs_straight(const Plan *plan, const Wall *wall, int64_t column) {
    return plan_is_inside(plan, wall_cell(wall, column, 0, -1));
}

bool plan_check_columns(Plan *plan, const Member *member, const Wall *wall, int64_t column, int64_t width) {
    if (!plan->round || wall->partition ||
        (runs_straight(plan, wall, column) && runs_straight(plan, wall, column + width - 1)))
        return true;
    int64_t first = 0;
    while (first < wall->length / 2 && !runs_straight(plan, wall, first))
        first++;
    lowering_refuse(plan->lowering, member, "the round wall is straight only in columns %" PRId64 " to %" PRId64, first,
                    wall->length - 1 - first);
    return false;
}

bool plan_check_row(Plan *plan, const Member *member, int64_t row) {
    if (row < plan->size.y)
        return true;
    Diagnostic *finding = (plan->lacks_rows ? lowering_defer_follow_on : lowering_refuse)(
        plan->lowering, member, "the structure's rows are 0 to %" PRId64, plan->size.y - 1);
    if (lowering_is_later(plan->lowering) && !plan->lacks_rows)
        diag_note(finding, NO_SPAN, "walls and roofs make it taller, and so does `height=` beside its `size=`");
    return false;
}

bool plan_check_cell(Plan *plan, const Member *member, Point at) {
    int64_t x = at.x - plan->overhang, z = at.z - plan->overhang;
    if (x >= 0 && z >= 0 && x < plan->footprint.w && z < plan->footprint.h)
        return plan_check_row(plan, member, at.y);
    diag_note(
        lowering_refuse(plan->lowering, member, "it reaches x=%" PRId64 ", z=%" PRId64 ", outside the footprint", x, z),
        NO_SPAN, "a cell is `x,y,z`, with x from 0 to %u and z from 0 to %u", plan->footprint.w - 1,
        plan->footprint.h - 1);
    return false;
}

bool plan_check_most(Plan *plan, const Member *member, ArgKey key, int64_t most) {
    if (member_number(member, key) <= most)
        return true;
    lowering_refuse(plan->lowering, member, "`%s=` is %" PRId64 " at most", arg_keys[key], most);
    return false;
}

Point part_cell(const Plan *plan, const Part *part, ArgKey key) {
    return point_add(*member_usable(part->member, key)->value.cell,
                     (Point){plan->overhang, part->lift, plan->overhang});
}

CellBox part_box(const Plan *plan, const Part *part) {
    bool single = !member_usable(part->member, ARG_FROM);
    Point a = part_cell(plan, part, single ? ARG_AT : ARG_FROM), b = part_cell(plan, part, single ? ARG_AT : ARG_TO);
    return box_between(a, b);
}

static uint64_t name_key(const Member *level, Name id) {
    return key_of_pair(level ? level->line.start : 0, id->id);
}

void plan_name_parts(Plan *plan) {
    for (uint32_t i = plan->parts.count; i-- > 0;) {
        const Part *part = &plan->parts.items[i];
        Name id = member_label(part->member, ARG_ID);
        if (!id)
            continue;
        map_put(plan->lowering->arena, &plan->named, name_key(part->level, id), part);
        map_put(plan->lowering->arena, &plan->named, key_of_pair(UINT32_MAX, id->id), part);
    }
}

const Part *plan_part_named(const Plan *plan, const Part *from, Name id) {
    const Part *part = map_get(&plan->named, name_key(from->level, id));
    return part ? part : map_get(&plan->named, key_of_pair(UINT32_MAX, id->id));
}

static bool stand_at_wall(Plan *plan, const Part *part, Stand *stand) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = part->member;
    stand->inside = member_choice(member, ARG_AT) >= PLATE_INSIDE;
    stand->wall = plan_wall(plan, member_choice(member, ARG_AT) % PLATE_INSIDE);
    stand->away = side_face(stand->wall.side) ^ stand->inside;
    int64_t length = stand->wall.length, column = member_number(member, ARG_OFFSET),
            row = part->lift + member_number(member, ARG_Y);
    stand->at = wall_cell(&stand->wall, column, row, stand->inside ? -1 : MIN(plan->overhang, 1));
    if (column >= length)
        lowering_refuse(lowering, member, "the wall's columns are 0 to %" PRId64, length - 1);
    else if (!plan_check_row(plan, member, row))
        return false;
    else if (stand->inside && MIN(plan->footprint.w, plan->footprint.h) < 3)
        lowering_refuse(lowering, member, "a footprint smaller than 3x3 has no inside");
    else if (stand->inside && (column == 0 || column == length - 1))
        lowering_refuse(lowering, member, "it would be in the next wall; give an `offset=` from 1 to %" PRId64,
                        length - 2);
    else if (!stand->inside && !plan->overhang && (row > 0 || lowering_is_later(lowering)))
        (plan->lacks_rows ? lowering_defer_follow_on : lowering_refuse)(
            lowering, member, "nothing lies outside the wall unless a roof has an `overhang=`");
    else
        return plan_check_columns(plan, member, &stand->wall, column, 1);
    return false;
}

static Face facing_at_wall(const Stand *stand, Str word) {
    static const char *const words[] = {"out", "left", "in", "right", NULL};
    uint32_t turns = str_index_in(word, words);
    Face vertical = face_named(word) <= FACE_UP ? face_named(word) : NO_FACE;
    return turns == NO_INDEX ? vertical : face_turned(side_face(stand->wall.side), turns);
}

static const char *find_facing(const Member *member, unsigned rules, Stand *stand) {
    const MemberArg *facing = member_usable(member, ARG_FACING);
    stand->facing = stand->at_wall ? stand->away : NO_FACE;
    if (!facing)
        return !stand->at_wall && (rules & STAND_FACING_AT_CELL) ? "at a cell it needs `facing=`" : NULL;
    if (stand->at_wall && (rules & STAND_FIXED_AT_WALL))
        return "at a wall it always looks away from it; leave out `facing=`";
    Str word = facing->value.kind == LITERAL_WORD ? name_str(facing->value.name) : STR("");
    stand->facing = stand->at_wall ? facing_at_wall(stand, word) : face_named(word);
    if (stand->facing != NO_FACE && str_index_in(word, member_rule(member, ARG_FACING)->words) != NO_INDEX)
        return NULL;
    return stand->at_wall ? "at a wall `facing=` takes `out`, `in`, `left` or `right`"
                          : "at a cell `facing=` takes `north`, `south`, `east` or `west`";
}

bool plan_stand(Plan *plan, const Part *part, unsigned rules, Stand *stand) {
    const Member *member = part->member;
    *stand = (Stand){.at_wall = member_usable(member, ARG_AT)->value.kind != LITERAL_CELL};
    if (!stand->at_wall)
        stand->at = part_cell(plan, part, ARG_AT);
    if (!(stand->at_wall ? stand_at_wall(plan, part, stand) : plan_check_cell(plan, member, stand->at)))
        return false;
    const char *fault = !stand->at_wall && (member_usable(member, ARG_OFFSET) || member_usable(member, ARG_Y))
                            ? "a cell says where it stands; leave out `offset=` and `y=`"
                            : find_facing(member, rules, stand);
    if (fault)
        lowering_refuse(plan->lowering, member, "%s", fault);
    return !fault;
}
