/* Doors and windows: where they are cut, and then their hinges and frames. */
#include "passes/voxels/geometry/painter.h"

#include <inttypes.h>

/* The last course that starts at or below the row; or the first; or NULL if there are none. */
static const Course *course_near(const Plan *plan, int64_t row) {
    uint32_t low = 0;
    for (uint32_t high = plan->courses.count; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        if (plan->courses.items[middle].low <= row)
            low = middle;
        else
            high = middle;
    }
    return plan->courses.count ? &plan->courses.items[low] : NULL;
}

/* The course that holds all of an opening's rows. NULL, after saying why, if there is none. */
static const Course *course_for(Plan *plan, const Member *member, const Wall *wall, Course rows) {
    const Course *course = wall->partition ? &wall->rows : course_near(plan, rows.low);
    if (course && course->low <= rows.low && rows.high <= course->high)
        return course;
    if (plan->wall_lacks_material && !lowering_reports_follow_on(plan->lowering))
        return NULL;
    bool other_line = !wall->partition && (plan->wall_lacks_material || plan->lacks_rows);
    if (!course) {
        (other_line ? lowering_defer_follow_on : lowering_refuse)(plan->lowering, member,
                                                                  "there are no walls to cut it into");
        return NULL;
    }
    int64_t bare = rows.low < course->low ? rows.low : MAX(rows.low, course->high + 1);
    Diagnostic *finding = (other_line ? lowering_defer_follow_on : lowering_refuse)(
        plan->lowering, member, "there is no wall in row %" PRId64, bare);
    /* The other openings that miss this row become notes of the first. */
    finding->name = STR("walls");
    diag_note(finding, NO_SPAN, "the wall fills rows %" PRId64 " to %" PRId64 "; row 0 is the floor's", course->low,
              course->high);
    return NULL;
}

static bool find_wall(Plan *plan, const Part *part, Wall *wall) {
    const Member *member = part->member;
    Name id = member_label(member, ARG_IN);
    const Part *partition = id ? plan_part_named(plan, part, id) : NULL;
    *wall = plan_wall(plan, member_choice(member, ARG_SIDE));
    if (!id == !member_usable(member, ARG_SIDE))
        lowering_refuse(plan->lowering, member, "it needs either `side=` or, for a partition, `in=`");
    else if (id && (!partition || partition->member->kind != MEMBER_PARTITION || partition->level != part->level))
        lowering_refuse(plan->lowering, member, "no partition %s has the id `%s`",
                        part->level ? "of this level" : "here", id->text);
    else if (id && !partition_wall(plan, partition, wall))
        lowering_defer(plan->lowering, member, "its partition is not built");
    else
        return true;
    return false;
}

static bool locate_door(Plan *plan, Opening *door) {
    const Member *member = door->part->member;
    bool by_offset = member_usable(member, ARG_OFFSET) != NULL, later = lowering_is_later(plan->lowering);
    DoorAnchor anchor = member_choice(member, ARG_AT);
    int64_t length = door->wall.length, sill = door->part->lift + 1;
    door->width = 1;
    door->column = by_offset              ? member_number(member, ARG_OFFSET)
                   : anchor == DOOR_LEFT  ? 0
                   : anchor == DOOR_RIGHT ? length - 1
                                          : length / 2;
    if (by_offset == (member_usable(member, ARG_AT) != NULL)) {
        lowering_refuse(plan->lowering, member, "it needs either `at=` or `offset=`");
        return false;
    }
    if (by_offset && (door->column < 1 || door->column > length - 2)) {
        lowering_refuse(plan->lowering, member, "give an `offset=` from 1 to %" PRId64 ", between the wall's ends",
                        length - 2);
        return false;
    }
    const Course *course = plan_check_columns(plan, member, &door->wall, door->column, 1)
                               ? course_for(plan, member, &door->wall, (Course){sill, sill + later})
                               : NULL;
    if (course) {
        door->course = *course;
        door->rows = (Course){sill, MIN(sill + 1, course->high)};
    }
    return course != NULL;
}

static bool is_arched(const Member *window) {
    return window->kind == MEMBER_WINDOW && member_choice(window, ARG_SHAPE);
}

/* Whether its cells above the walls are all gable cells. */
static bool is_in_gable(Plan *plan, const Opening *window) {
    if (window->wall.partition || !plan->gable_cells.count || window->rows.high >= plan->size.y)
        return false;
    for (int64_t row = MAX(window->rows.low, plan->wall_top + 1); row <= window->rows.high; row++) {
        for (int64_t i = 0; i < window->width; i++) {
            bool kept =
                is_arched(window->part->member) && row == window->rows.high && (i == 0 || i == window->width - 1);
            size_t index =
                structure_index(plan->canvas.structure, wall_cell(&window->wall, window->column + i, row, 0));
            if (!kept && map_get_index(&plan->gable_cells, index) == NO_INDEX)
                return false;
        }
    }
    return true;
}

static bool add_window(Plan *plan, Opening window, Openings *openings) {
    const Member *member = window.part->member;
    Course rows = window.rows;
    bool in_gable = rows.high > plan->wall_top && is_in_gable(plan, &window);
    if (!lowering_spend(plan->lowering, member->line, 0, in_gable ? window.width * (rows.high - rows.low + 1) : 1) ||
        !plan_check_columns(plan, member, &window.wall, window.column, window.width))
        return false;
    if (in_gable)
        rows = (Course){MIN(rows.low, plan->wall_top), plan->wall_top};
    const Course *course = course_for(plan, member, &window.wall, rows);
    if (course) {
        window.course = *course;
        VEC_PUSH(plan->lowering->arena, openings, window);
    }
    return course != NULL;
}

static bool window_fits(Plan *plan, const Opening *window, int64_t repeat, int64_t step) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = window->part->member;
    uint64_t end = (uint64_t)(repeat - 1) * (uint64_t)step + (uint64_t)(window->column + window->width);
    if (window->column < 0 || window->rows.low < window->part->lift)
        lowering_refuse(lowering, member, "with this `anchor=` it would start before column 0 or below row 0");
    else if (repeat > 1 && !step)
        lowering_refuse(lowering, member, "`repeat=` needs a `step=` of 1 or more");
    else if (repeat > 1 && member_number(member, ARG_SYM))
        lowering_defer(lowering, member, "it can have `repeat=` or `sym=true`, but not both");
    else if (end > (uint64_t)window->wall.length)
        lowering_refuse(lowering, member, "it needs %" PRIu64 " columns, and the wall has %" PRId64, end,
                        window->wall.length);
    else if (is_arched(member) && (window->width < 3 || window->rows.high == window->rows.low))
        lowering_refuse(lowering, member, "an arch is at least 3 wide and 2 high");
    else if (is_arched(member) && repeat > 1 && step < window->width)
        lowering_refuse(lowering, member, "arches cannot overlap; give a `step=` of %" PRId64 " or more",
                        window->width);
    else
        return true;
    return false;
}

static int64_t anchor_shift(unsigned third, int64_t length) {
    return third == 0 ? 0 : third == 1 ? length / 2 : length - 1;
}

static bool add_mirror_image(Plan *plan, Opening window, Openings *openings) {
    int64_t column = window.wall.length - window.column - window.width;
    if (llabs(column - window.column) >= window.width) {
        window.column = column;
        return add_window(plan, window, openings);
    }
    Diagnostic *warning = diag(plan->lowering->diags, W_DEFERRED_MEMBER, window.part->member->line,
                               "this window's mirror image would overlap it, so only the window itself is cut");
    diag_note(warning, NO_SPAN, "move it towards the end of the wall, or leave out `sym=true`");
    return true;
}

static bool locate_window(Plan *plan, Opening window, Openings *openings) {
    const Member *member = window.part->member;
    const MemberArg *size = member_usable(member, ARG_SIZE);
    if (!size)
        return false;
    unsigned anchor = member_choice(member, ARG_ANCHOR);
    int64_t width = size->value.size.w, height = size->value.size.h;
    int64_t sill = window.part->lift + member_number(member, ARG_Y) - anchor_shift(anchor / 3, height);
    int64_t repeat = member_number(member, ARG_REPEAT), step = member_number(member, ARG_STEP);
    window.width = width;
    window.column = member_number(member, ARG_OFFSET) - anchor_shift(anchor % 3, width);
    window.rows = (Course){sill, sill + height - 1};
    if (!window_fits(plan, &window, repeat, step))
        return false;

    /* Copies that touch are one rectangle, so that they cost no more than the wall. */
    if (step <= width && !is_arched(member)) {
        window.width += (repeat - 1) * step;
        repeat = 1;
    }
    for (int64_t copy = 0; copy < repeat; copy++, window.column += copy < repeat ? step : 0)
        if (!add_window(plan, window, openings))
            return false;
    return !member_number(member, ARG_SYM) || add_mirror_image(plan, window, openings);
}

bool opening_locate(Plan *plan, const Part *part, Openings *openings) {
    Opening opening = {.part = part};
    uint32_t before = openings->count;
    bool is_door = part->member->kind == MEMBER_DOOR;
    bool found = find_wall(plan, part, &opening.wall) &&
                 (is_door ? locate_door(plan, &opening) : locate_window(plan, opening, openings));
    if (!found)
        openings->count = before;
    else if (is_door)
        VEC_PUSH(plan->lowering->arena, openings, opening);
    return found;
}

static void cut(Plan *plan, const Opening *opening, const Material *material) {
    const Wall *wall = &opening->wall;
    int64_t first = opening->column, last = first + opening->width - 1, top = opening->rows.high;
    bool arched = is_arched(opening->part->member);
    plan_fill(plan, wall_cell(wall, first, opening->rows.low, 0), wall_cell(wall, last, top - arched, 0), material,
              NULL);
    if (arched)
        plan_fill(plan, wall_cell(wall, first + 1, top, 0), wall_cell(wall, last - 1, top, 0), material, NULL);
}

static void add_port(Plan *plan, const Opening *opening, int64_t width) {
    const Member *member = opening->part->member;
    Name id = member_label(member, ARG_ID);
    if (id && !opening->wall.partition)
        structure_add_port(
            plan->lowering->arena, plan->canvas.structure,
            (StructurePort){id, member,
                            wall_cell(&opening->wall, opening->column + width / 2, opening->part->lift, 1)});
}

static void cut_door(Plan *plan, const Part *part) {
    static const BlockNeed needs_door = {"door", "a door", "_door", NULL};
    VoxelLowering *lowering = plan->lowering;
    if (!opening_locate(plan, part, &plan->openings))
        return;
    const Opening *door = &VEC_LAST(plan->openings);
    add_port(plan, door, 1);
    if (!lowering_is_later(lowering)) {
        cut(plan, door, material_usual(lowering, "air", ""));
        return;
    }
    const GameBlock *block = plan_family(plan, part->member, &needs_door, "oak_door")->bare;
    for (int64_t row = door->rows.low; row <= door->rows.high; row++)
        plan_put(plan, wall_cell(&door->wall, door->column, row, 0),
                 block_with(lowering, block, "facing=%s,half=%s,open=%s",
                            face_words[face_opposite(side_face(door->wall.side))],
                            row == door->rows.low ? "lower" : "upper",
                            truth_word(member_number(part->member, ARG_OPEN))));
}

const Painter paint_door = {.paint = cut_door};

static void cut_window(Plan *plan, const Part *part) {
    uint32_t first = plan->openings.count;
    if (!opening_locate(plan, part, &plan->openings))
        return;
    const Material *material = plan_slot_or(plan, part->member, ARG_MAT_SLOT, "air");
    if (!material) {
        plan->openings.count = first;
        return;
    }
    for (uint32_t i = first; i < plan->openings.count; i++)
        cut(plan, &plan->openings.items[i], material);
    add_port(plan, &plan->openings.items[first], member_usable(part->member, ARG_SIZE)->value.size.w);
    if (!lowering_is_later(plan->lowering))
        plan->openings.count = first;
}

const Painter paint_window = {.paint = cut_window};

/* Hinges and frames */

static bool is_wall(const Plan *plan, Point at) {
    MemberKind kind = canvas_owner_kind(&plan->canvas, at);
    return kind == MEMBER_WALLS || kind == MEMBER_PARTITION;
}

/* As the game does when a door is placed: away from a neighbouring door, or else towards the more solid side. */
static bool hinges_right(const Plan *plan, const Opening *door) {
    const MemberArg *hinge = member_usable(door->part->member, ARG_HINGE);
    if (hinge)
        return hinge->choice;
    int solid[2] = {0};
    bool neighbour[2];
    for (int right = 0; right < 2; right++) {
        Point at = wall_cell(&door->wall, door->column + (right ? 1 : -1), door->rows.low, 0);
        solid[right] = is_wall(plan, at) + is_wall(plan, point_moved(at, FACE_UP, 1));
        neighbour[right] = canvas_owner_kind(&plan->canvas, at) == MEMBER_DOOR &&
                           str_is(block_state(canvas_block(&plan->canvas, at), "half"), "lower");
    }
    return (neighbour[0] && !neighbour[1]) || solid[1] > solid[0];
}

static void hang_door(Plan *plan, const Opening *door) {
    const char *hinge = hinges_right(plan, door) ? "right" : "left";
    for (int64_t row = door->rows.low; row <= door->rows.high; row++) {
        Point at = wall_cell(&door->wall, door->column, row, 0);
        if (canvas_owner(&plan->canvas, at) == door->part->member)
            canvas_restate(&plan->canvas, at,
                           block_with(plan->lowering, canvas_block(&plan->canvas, at), "hinge=%s", hinge));
    }
}

/* A cell that another frame has taken was the wall's too. */
static void lay_frame(Plan *plan, const Opening *opening, const Material *frame) {
    int64_t left = opening->column - 1, right = opening->column + opening->width;
    for (int64_t row = MAX(opening->rows.low - 1, opening->course.low);
         row <= MIN(opening->rows.high + 1, opening->course.high); row++) {
        bool across = row < opening->rows.low || row > opening->rows.high;
        for (int64_t column = left; column <= right; column += across ? 1 : right - left) {
            Point at = wall_cell(&opening->wall, column, row, 0);
            if (column >= 1 && column <= opening->wall.length - 2 &&
                (is_wall(plan, at) || canvas_written_in_phase(&plan->canvas, at)))
                plan_fill(plan, at, at, frame, NULL);
        }
    }
}

void openings_finish(Plan *plan) {
    FOR_EACH (const Opening, opening, plan->openings)
        if (opening->part->member->kind == MEMBER_DOOR)
            hang_door(plan, opening);
    canvas_start_phase(&plan->canvas);
    for (uint32_t i = 0; i < plan->openings.count && !plan->lowering->exhausted;) {
        const Part *part = plan->openings.items[i].part;
        const Material *frame = plan_binding(plan, part);
        canvas_start_stroke(&plan->canvas, part->member);
        for (; i < plan->openings.count && plan->openings.items[i].part == part; i++)
            if (frame)
                lay_frame(plan, &plan->openings.items[i], frame);
        canvas_end_stroke(&plan->canvas);
    }
}
