#include "passes/voxels/geometry/painter.h"

const Painter paint_nothing = {0};

const Material *plan_material(Plan *plan, const Member *member) {
    const ThemeSlot *slot = member_slot(plan->lowering->module, plan->theme, member);
    return slot ? material_of(plan->lowering, slot->token) : NULL;
}

const GameBlock *plan_block(Plan *plan, const Member *member) {
    const Material *material = plan_material(plan, member);
    if (material && material->has_literal)
        VEC_PUSH(plan->lowering->arena, &plan->literals, (LiteralUse){material->block, member->line});
    return material ? material->block : NULL;
}

int64_t wall_length(const Plan *plan, WallSide side) {
    return side == SIDE_FRONT || side == SIDE_BACK ? plan->footprint.w : plan->footprint.h;
}

Point wall_cell(const Plan *plan, WallSide side, int64_t column, int64_t row, int64_t out) {
    int64_t low = plan->overhang;
    int64_t high_x = low + plan->footprint.w - 1;
    int64_t high_z = low + plan->footprint.h - 1;
    switch (side) {
    case SIDE_FRONT: return (Point){low + column, row, high_z + out};
    case SIDE_BACK: return (Point){high_x - column, row, low - out};
    case SIDE_LEFT: return (Point){low - out, row, low + column};
    case SIDE_RIGHT:
    case SIDE_COUNT: break;
    }
    return (Point){high_x + out, row, high_z - column};
}
