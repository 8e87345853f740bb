/* Floors and walls, and what is cut into walls or set beside them. */
#include "passes/voxels/geometry/painter.h"

#include <inttypes.h>

static void lay_floor(Plan *plan, const Part *part) {
    const GameBlock *block = plan_block(plan, part->member);
    if (block)
        canvas_fill(&plan->canvas, wall_cell(plan, SIDE_FRONT, 0, 0, 0), wall_cell(plan, SIDE_BACK, 0, 0, 0), block);
}

const Painter paint_floor = {.ground_only = true, .paint = lay_floor};

static Course rows_of_walls(const Part *part) {
    return (Course){part->lift + 1, part->lift + member_number(part->member, ARG_HEIGHT)};
}

static void fill_wall(Plan *plan, WallSide side, int64_t column, int64_t width, Course rows, const GameBlock *block) {
    canvas_fill(&plan->canvas, wall_cell(plan, side, column, rows.low, 0),
                wall_cell(plan, side, column + width - 1, rows.high, 0), block);
}

static void measure_walls(Plan *plan, const Part *part) {
    if (!plan_material(plan, part->member)) {
        plan->wall_lacks_material = true;
        return;
    }
    Course rows = rows_of_walls(part);
    VEC_PUSH(plan->lowering->arena, &plan->courses, rows);
    plan->wall_top = MAX(plan->wall_top, rows.high);
}

static void raise_walls(Plan *plan, const Part *part) {
    const GameBlock *block = plan_block(plan, part->member);
    for (WallSide side = 0; block && side < SIDE_COUNT; side++)
        fill_wall(plan, side, 0, wall_length(plan, side), rows_of_walls(part), block);
}

const Painter paint_walls = {.measure = measure_walls, .paint = raise_walls};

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

/* The course that holds all of an opening's rows. NULL, after deferring the opening, if there is none. */
static const Course *course_for(Plan *plan, const Member *member, Course rows) {
    const Course *course = course_near(plan, rows.low);
    if (course && course->low <= rows.low && rows.high <= course->high)
        return course;
    if (plan->wall_lacks_material && !lowering_reports_follow_on(plan->lowering))
        return NULL;
    if (!course) {
        lowering_defer(plan->lowering, member, "there are no walls to cut it into");
        return NULL;
    }
    int64_t bare = rows.low < course->low ? rows.low : MAX(rows.low, course->high + 1);
    Diagnostic *warning = lowering_defer(plan->lowering, member, "there is no wall in row %" PRId64, bare);
    diag_note(warning, NO_SPAN, "the wall fills rows %" PRId64 " to %" PRId64 "; row 0 is the floor's", course->low,
              course->high);
    return NULL;
}

static void add_port(Plan *plan, const Member *member, WallSide side, int64_t column) {
    Name id = member_label(member, ARG_ID);
    if (id)
        structure_add_port(plan->lowering->arena, plan->canvas.structure,
                           (StructurePort){id, member, wall_cell(plan, side, column, 0, 1)});
}

static void cut_door(Plan *plan, const Part *part) {
    WallSide side = member_choice(part->member, ARG_SIDE);
    DoorAnchor anchor = member_choice(part->member, ARG_AT);
    int64_t length = wall_length(plan, side);
    int64_t column = anchor == DOOR_LEFT ? 0 : anchor == DOOR_RIGHT ? length - 1 : length / 2;
    int64_t sill = part->lift + 1;
    const Course *course = course_for(plan, part->member, (Course){sill, sill});
    if (!course)
        return;
    fill_wall(plan, side, column, 1, (Course){sill, MIN(sill + 1, course->high)}, plan->lowering->air);
    add_port(plan, part->member, side, column);
}

const Painter paint_door = {.paint = cut_door};

typedef struct Window {
    WallSide side;
    int64_t offset, width, repeat, step, wall_length;
    bool mirrored;
    Course rows;
} Window;

static bool window_fits(Plan *plan, const Member *member, const Window *window) {
    uint64_t end = (uint64_t)(window->repeat - 1) * (uint64_t)window->step + (uint64_t)(window->offset + window->width);
    if (window->repeat > 1 && !window->step)
        lowering_defer(plan->lowering, member, "`repeat=` needs a `step=` of 1 or more");
    else if (window->repeat > 1 && window->mirrored)
        lowering_defer(plan->lowering, member, "it can have `repeat=` or `sym=true`, but not both");
    else if (end > (uint64_t)window->wall_length)
        lowering_defer(plan->lowering, member, "it needs %" PRIu64 " columns, and the wall has %" PRId64, end,
                       window->wall_length);
    else
        return course_for(plan, member, window->rows) != NULL;
    return false;
}

static void mirror_window(Plan *plan, const Member *member, const Window *window, const GameBlock *block) {
    int64_t column = window->wall_length - window->offset - window->width;
    if (llabs(column - window->offset) >= window->width) {
        fill_wall(plan, window->side, column, window->width, window->rows, block);
        return;
    }
    Diagnostic *warning = diag(plan->lowering->diags, W_DEFERRED_MEMBER, member->line,
                               "this window's mirror image would overlap it, so only the window itself is cut");
    diag_note(warning, NO_SPAN, "move it towards the end of the wall, or leave out `sym=true`");
}

static void cut_window(Plan *plan, const Part *part) {
    const Member *member = part->member;
    const MemberArg *size = member_usable(member, ARG_SIZE);
    if (!size)
        return;
    int64_t sill = part->lift + member_number(member, ARG_Y);
    Window window = {.side = member_choice(member, ARG_SIDE),
                     .offset = member_number(member, ARG_OFFSET),
                     .width = size->value.size.w,
                     .repeat = member_number(member, ARG_REPEAT),
                     .step = member_number(member, ARG_STEP),
                     .wall_length = wall_length(plan, member_choice(member, ARG_SIDE)),
                     .mirrored = member_number(member, ARG_SYM),
                     .rows = {sill, sill + size->value.size.h - 1}};
    if (!window_fits(plan, member, &window))
        return;
    const GameBlock *block = names_a_slot(member) ? plan_block(plan, member) : plan->lowering->air;
    if (!block)
        return;

    /* Each copy but the last stops where the next begins, so that copies that overlap cost no more than the wall. */
    for (int64_t copy = 0; copy < window.repeat; copy++) {
        int64_t width = copy + 1 < window.repeat ? MIN(window.width, window.step) : window.width;
        fill_wall(plan, window.side, window.offset + copy * window.step, width, window.rows, block);
    }
    if (window.mirrored)
        mirror_window(plan, member, &window, block);
    add_port(plan, member, window.side, window.offset + window.width / 2);
}

const Painter paint_window = {.paint = cut_window};

static bool plate_fits(Plan *plan, const Member *member, bool inside, int64_t length, int64_t column, int64_t row) {
    VoxelLowering *lowering = plan->lowering;
    if (column >= length)
        lowering_defer(lowering, member, "the wall's columns are 0 to %" PRId64, length - 1);
    else if (row >= plan->size.y)
        lowering_defer(lowering, member, "the structure's rows are 0 to %" PRId64, plan->size.y - 1);
    else if (inside && MIN(plan->footprint.w, plan->footprint.h) < 3)
        lowering_defer(lowering, member, "a footprint smaller than 3x3 has no inside");
    else if (inside && (column == 0 || column == length - 1))
        lowering_defer(lowering, member, "it would be in the next wall; give an `offset=` from 1 to %" PRId64,
                       length - 2);
    else if (!inside && !plan->overhang && row > 0)
        lowering_defer(lowering, member, "nothing lies outside the wall unless a roof has an `overhang=`");
    else
        return true;
    return false;
}

static void place_plate(Plan *plan, const Part *part) {
    const Member *member = part->member;
    bool inside = member_choice(member, ARG_AT) >= PLATE_INSIDE;
    WallSide side = member_choice(member, ARG_AT) % PLATE_INSIDE;
    int64_t column = member_number(member, ARG_OFFSET);
    int64_t row = part->lift + member_number(member, ARG_Y);
    if (!plate_fits(plan, member, inside, wall_length(plan, side), column, row))
        return;
    const Material *material = plan_material(plan, member);
    if (material && material->has_literal) {
        lowering_defer(plan->lowering, member, "a plate takes no states; bind its slot without the `[...]`");
        return;
    }
    Point cell = wall_cell(plan, side, column, row, inside ? -1 : MIN(plan->overhang, 1));
    canvas_fill(&plan->canvas, cell, cell,
                material ? material->block : material_default(plan->lowering, "oak_pressure_plate"));
}

const Painter paint_plate = {.paint = place_plate};
