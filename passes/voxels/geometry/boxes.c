/* What is given by cells: fills, columns, arches and raw blocks; and beams. */
#include "passes/voxels/geometry/painter.h"

static void pour(Plan *plan, CellBox box) {
    VoxelLowering *lowering = plan->lowering;
    const GameBlock *water = material_usual(lowering, "water", "level=0")->block;
    for (Point at = box.low; at.y <= box.high.y && !lowering->exhausted; at.y++) {
        for (at.z = box.low.z; at.z <= box.high.z; at.z++) {
            lowering_spend(lowering, VEC_LAST(plan->canvas.strokes).member->line, 0, box.high.x - box.low.x + 1);
            for (at.x = box.low.x; at.x <= box.high.x; at.x++) {
                const BlockTraits *traits = plan_traits(plan, at);
                if (traits->family == FAMILY_AIR)
                    plan_put(plan, at, water);
                else if (traits->can_hold_water)
                    canvas_restate(&plan->canvas, at,
                                   block_with(lowering, canvas_block(&plan->canvas, at), "waterlogged=true"));
            }
        }
    }
}

static void fill_box(Plan *plan, const Part *part) {
    const Member *member = part->member;
    CellBox box = part_box(plan, part);
    const Material *material = plan_material(plan, member);
    if (part->phase == PHASE_WATER && names_a_slot(member))
        lowering_refuse(plan->lowering, member, "it can have `mat_slot=` or `fluid=`, but not both");
    else if (!plan_check_box(plan, member, box))
        return;
    else if (part->phase == PHASE_WATER)
        pour(plan, box);
    else if (material)
        plan_fill(plan, box.low, box.high, material, NULL);
}

const Painter paint_fill = {.paint = fill_box};

typedef struct Series {
    int64_t count;
    Point step;
} Series;

static Series series_of(const Member *member, ArgKey count) {
    const MemberArg *step = member ? member_usable(member, ARG_STEP) : NULL;
    return (Series){member ? member_number(member, count) : 1, step ? *step->value.cell : (Point){0}};
}

/* More copies than a structure has cells are out of range whatever their number, and cannot overflow. */
static CellBox copy_of(CellBox box, Series series, int64_t index) {
    index = MIN(index, STRUCTURE_CELL_LIMIT);
    Point shift = {series.step.x * index, series.step.y * index, series.step.z * index};
    return (CellBox){point_add(box.low, shift), point_add(box.high, shift)};
}

static bool check_series(Plan *plan, const Member *member, CellBox box, Series series) {
    if (series.count == 1 || series.step.x || series.step.y || series.step.z)
        return plan_check_box(plan, member, box) &&
               plan_check_box(plan, member, copy_of(box, series, series.count - 1));
    lowering_refuse(plan->lowering, member, "its copies need a `step=` that is not `0,0,0`");
    return false;
}

static void fill_series(Plan *plan, CellBox box, Series series, const Material *material) {
    for (int64_t i = 0; material && i < series.count; i++)
        plan_fill(plan, copy_of(box, series, i).low, copy_of(box, series, i).high, material, NULL);
}

static void raise_column(Plan *plan, const Part *part) {
    CellBox box = part_box(plan, part);
    Series series = series_of(part->member, ARG_REPEAT);
    box.high.y += member_number(part->member, ARG_HEIGHT) - 1;
    if (check_series(plan, part->member, box, series))
        fill_series(plan, box, series, plan_slot_or(plan, part->member, ARG_MAT_SLOT, "stone_bricks"));
}

const Painter paint_column = {.paint = raise_column};

static void cut_one_arch(Plan *plan, CellBox box, bool along_x, const GameBlock *stairs) {
    canvas_fill(&plan->canvas, box.low, box.high, plan->lowering->air);
    for (int far = 0; far < 2; far++) {
        CellBox end = {{box.low.x, box.high.y, box.low.z}, box.high};
        if (along_x)
            end.low.x = end.high.x = far ? box.high.x : box.low.x;
        else
            end.low.z = end.high.z = far ? box.high.z : box.low.z;
        canvas_fill(&plan->canvas, end.low, end.high,
                    block_with(plan->lowering, stairs, "facing=%s,half=top,shape=straight",
                               face_words[(along_x ? FACE_WEST : FACE_NORTH) + far]));
    }
}

static void cut_arch(Plan *plan, const Part *part) {
    const Member *member = part->member;
    CellBox box = part_box(plan, part);
    Series series = series_of(member, ARG_REPEAT);
    Point span = point_subtract(box.high, box.low);
    const MemberArg *axis = member_usable(member, ARG_AXIS);
    bool along_x = axis ? axis->choice == 0 : span.x > span.z;
    if (!axis && span.x == span.z)
        lowering_refuse(plan->lowering, member, "it is as wide as it is deep, so it needs `axis=x` or `axis=z`");
    else if ((along_x ? span.x : span.z) == 0)
        lowering_refuse(plan->lowering, member, "an arch spans at least two cells");
    else if (series.count > 1 && series.step.x <= span.x && series.step.y <= span.y && series.step.z <= span.z)
        lowering_refuse(plan->lowering, member, "its copies would overlap; give a longer `step=`");
    else if (check_series(plan, member, box, series))
        for (int64_t i = 0; i < series.count; i++)
            cut_one_arch(plan, copy_of(box, series, i), along_x,
                         plan_family(plan, member, &needs_stairs, "stone_brick_stairs")->bare);
}

const Painter paint_arch = {.paint = cut_arch};

static int64_t raw_top(const Plan *plan, const Part *part) {
    Series series = series_of(part->series, ARG_COUNT);
    return member_usable(part->member, ARG_ORIGIN) ? copy_of(part_box(plan, part), series, series.count - 1).high.y : 0;
}

static void write_raw(Plan *plan, const Part *part) {
    const Member *member = part->member;
    CellBox box = part_box(plan, part);
    Series series = series_of(part->series, ARG_COUNT);
    const Material *material = material_of(plan->lowering, member_usable(member, ARG_MAT)->value.token);
    if (!check_series(plan, member, box, series) || !material)
        return;
    bool has_data = VEC_LAST(plan->canvas.strokes).has_data = member_usable(member, ARG_NBT) != NULL;
    fill_series(plan, box, series, material);
    for (int64_t i = 0; has_data && i < series.count; i++)
        VEC_PUSH(plan->lowering->arena, &plan->data_blocks,
                 (DataBlock){.at = copy_of(box, series, i).low, .member = member});
}

const Painter paint_raw = {.top = raw_top, .paint = write_raw};

/* Beams */

static bool is_pillar(VoxelLowering *lowering, const GameBlock *block) {
    return !lowering->options.target || (str_is(block_value(lowering->blocks.target, block, STR("axis")), "y"));
}

static void lay_run(Plan *plan, const Member *beam, const Wall *wall, int64_t first, int64_t last, int64_t row) {
    static const BlockNeed needs_pillar = {"pillar", "a pillar", "_log", is_pillar};
    const MemberArg *axis = member_usable(beam, ARG_AXIS);
    const GameBlock *block =
        block_with(plan->lowering, plan_family(plan, beam, &needs_pillar, "oak_log")->bare, "axis=%s",
                   axis                      ? axis->value.name->text
                   : wall->side <= SIDE_BACK ? "x"
                                             : "z");
    first = MAX(first, 1);
    last = MIN(last, wall->length - 2);
    if (first <= last)
        canvas_fill(&plan->canvas, wall_cell(wall, first, row, 0), wall_cell(wall, last, row, 0), block);
}

static bool wall_reaches(const Plan *plan, const Opening *opening, int64_t row) {
    return row <= opening->course.high && row < plan->size.y;
}

/* The opening reports its own faults when its turn comes. */
static void lay_lintel(Plan *plan, const Member *beam, const Part *opening) {
    VoxelLowering *lowering = plan->lowering;
    Diagnostics *reported = lowering->diags, muted = {.arena = lowering->arena, .sources = reported->sources};
    Openings cuts = {0};
    lowering->diags = &muted;
    bool found = opening_locate(plan, opening, &cuts);
    lowering->diags = reported;
    if (!found)
        lowering_defer(lowering, beam, "its `%s` is not cut", opening->member->keyword->text);
    else if (!wall_reaches(plan, cuts.items, cuts.items->rows.high + 1))
        lowering_refuse(lowering, beam, "there is no wall in the row above its `%s`", opening->member->keyword->text);
    else
        FOR_EACH (const Opening, cut, cuts)
            lay_run(plan, beam, &cut->wall, cut->column - 1, cut->column + cut->width, cut->rows.high + 1);
}

static void lay_beam(Plan *plan, const Part *part) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = part->member;
    const Literal *at = &member_usable(member, ARG_AT)->value;
    Str rest = at->kind == LITERAL_PATH ? name_str(at->name) : STR(""), name = str_cut(&rest, '.');
    if (!str_is(rest, "top") || plan->round) {
        lowering_refuse(lowering, member,
                        plan->round ? "a round plan has no straight wall for it"
                                    : "`at=` takes `SIDE.top`, or `ID.top` for a door or window");
        return;
    }
    uint32_t side = str_index_in(name, arg_rule(RULES_OLD, MEMBER_DOOR, ARG_SIDE)->words),
             top = map_get_index(&plan->wall_tops, part->lift);
    if (side == NO_INDEX) {
        const Part *opening = plan_part_named(plan, part, module_intern(lowering->module, name));
        if (opening && (opening->member->kind == MEMBER_DOOR || opening->member->kind == MEMBER_WINDOW))
            lay_lintel(plan, member, opening);
        else
            lowering_refuse(lowering, member, "`%.*s` is neither a side nor the id of a door or window", STR_ARG(name));
        return;
    }
    Wall wall = plan_wall(plan, side);
    if (top == NO_INDEX)
        (plan->lacks_rows ? lowering_defer_follow_on : lowering_refuse)(lowering, member,
                                                                        "its level has no `walls` for it to lie on");
    else if (wall.length < 3)
        lowering_refuse(lowering, member, "the wall has no cells between its corners");
    else
        lay_run(plan, member, &wall, 1, wall.length - 2, top);
}

const Painter paint_beam = {.paint = lay_beam};
