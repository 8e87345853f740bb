/* Floors, walls and partitions. */
#include "passes/voxels/geometry/painter.h"

/* Fills the columns of a round plan that are inside the ring, on it, or both. */
static void fill_round(Plan *plan, Course rows, bool inside, bool ring, const Material *material) {
    if (!lowering_spend(plan->lowering, VEC_LAST(plan->canvas.strokes).member->line, 0, plan->size.x * plan->size.z))
        return;
    for (Point at = {0, rows.low, 0}; at.z < plan->size.z; at.z++)
        for (at.x = 0; at.x < plan->size.x; at.x++)
            if (plan_on_footprint(plan, at) && (plan_is_inside(plan, at) ? inside : ring))
                plan_fill(plan, at, (Point){at.x, rows.high, at.z}, material, NULL);
}

static void lay_floor(Plan *plan, const Part *part) {
    const Material *material = plan_material(plan, part->member);
    int64_t row = part->lift, inset = row > 0;
    Wall front = plan_wall(plan, SIDE_FRONT), back = plan_wall(plan, SIDE_BACK);
    VEC_PUSH(plan->lowering->arena, &plan->canvas.structure->floors, row);
    if (inset && MIN(plan->footprint.w, plan->footprint.h) < 3)
        lowering_refuse(plan->lowering, part->member, "a footprint smaller than 3x3 has no inside");
    else if (!plan_check_row(plan, part->member, row) || !material)
        return;
    else if (plan->round)
        fill_round(plan, (Course){row, row}, true, !inset, material);
    else
        plan_fill(plan, wall_cell(&front, inset, row, -inset), wall_cell(&back, inset, row, -inset), material, NULL);
}

const Painter paint_floor = {.paint = lay_floor};

static Course rows_of_walls(const Part *part) {
    return (Course){part->lift + 1, part->lift + member_number(part->member, ARG_HEIGHT)};
}

static void measure_walls(Plan *plan, const Part *part) {
    if (!plan_material(plan, part->member)) {
        plan->wall_lacks_material = plan->lacks_rows = true;
        return;
    }
    Course rows = rows_of_walls(part);
    VEC_PUSH(plan->lowering->arena, &plan->courses, rows);
    plan->wall_top = MAX(plan->wall_top, rows.high);
    uint32_t known = map_get_index(&plan->wall_tops, part->lift);
    if (lowering_is_later(plan->lowering) && rows.high < NO_INDEX && (known == NO_INDEX || known < rows.high))
        map_put_index(plan->lowering->arena, &plan->wall_tops, part->lift, (uint32_t)rows.high);
}

static void raise_walls(Plan *plan, const Part *part) {
    const Material *material = plan_material(plan, part->member);
    Course rows = rows_of_walls(part);
    if (!material)
        return;
    if (plan->round) {
        fill_round(plan, rows, false, true, material);
        return;
    }
    const Material *trim = plan_binding(plan, part);
    int64_t corner = trim != NULL;
    for (WallSide side = 0; side < SIDE_COUNT; side++) {
        Wall wall = plan_wall(plan, side);
        if (wall.length > 2 * corner)
            plan_fill(plan, wall_cell(&wall, corner, rows.low, 0),
                      wall_cell(&wall, wall.length - 1 - corner, rows.high, 0), material, NULL);
        if (trim)
            plan_fill(plan, wall_cell(&wall, 0, rows.low, 0), wall_cell(&wall, 0, rows.high, 0), trim, NULL);
    }
}

const Painter paint_walls = {.measure = measure_walls, .paint = raise_walls};

static const char *partition_fault(const Plan *plan, CellBox box) {
    if ((box.low.x == box.high.x) == (box.low.z == box.high.z))
        return "it must be one cell thick, and at least two long";
    return plan_is_inside(plan, box.low) && plan_is_inside(plan, box.high)
               ? NULL
               : "it must lie inside the outer walls, without touching their cells";
}

bool partition_wall(const Plan *plan, const Part *part, Wall *wall) {
    CellBox box = part_box(plan, part);
    *wall = (Wall){.side = box.low.z == box.high.z ? SIDE_FRONT : SIDE_LEFT,
                   .start = box.low,
                   .length = box.high.x - box.low.x + box.high.z - box.low.z + 1,
                   .partition = part->member,
                   .rows = {box.low.y, box.high.y}};
    return !partition_fault(plan, box) && box.high.y < plan->size.y;
}

static void raise_partition(Plan *plan, const Part *part) {
    CellBox box = part_box(plan, part);
    const Material *material = plan_material(plan, part->member);
    if (partition_fault(plan, box))
        lowering_refuse(plan->lowering, part->member, "%s", partition_fault(plan, box));
    else if (plan_check_row(plan, part->member, box.high.y) && material)
        plan_fill(plan, box.low, box.high, material, NULL);
}

const Painter paint_partition = {.paint = raise_partition};
