/* Roofs and eaves: what is made of stairs. */
#include "passes/voxels/geometry/painter.h"

#include <inttypes.h>

/* A stair faces the outward direction of a side. */
typedef struct Pose {
    WallSide facing;
    StairHalf half;
    StairShape shape;
} Pose;

static WallSide opposite(WallSide side) {
    static const WallSide opposites[] = {SIDE_BACK, SIDE_FRONT, SIDE_RIGHT, SIDE_LEFT};
    return opposites[side];
}

static const GameBlock *posed(VoxelLowering *lowering, const GameBlock *stairs, Pose pose) {
    static const char *const facings[] = {"south", "north", "west", "east"};
    static const char *const halves[] = {"top", "bottom"};
    static const char *const shapes[] = {"straight", "outer_left", "outer_right"};
    uint64_t key = key_of_pair(stairs->number, pose.facing << 4 | pose.half << 2 | pose.shape);
    const GameBlock *block = map_get(&lowering->stairs, key);
    if (!block) {
        BlockState states[] = {{STR("facing"), str_from(facings[pose.facing])},
                               {STR("half"), str_from(halves[pose.half])},
                               {STR("shape"), str_from(shapes[pose.shape])}};
        block = block_get(&lowering->blocks, stairs->id, states, COUNT_OF(states));
        map_put(lowering->arena, &lowering->stairs, key, block);
    }
    return block;
}

static void report_not_stairs(Plan *plan, const Member *member, const GameBlock *block) {
    const ThemeSlot *slot = member_slot(plan->lowering->module, plan->theme, member);
    Diagnostic *error =
        diag(plan->lowering->diags, E_INCOMPATIBLE_MATERIAL, slot->token->span,
             "slot `%s` must be stairs, and `%.*s` is not", slot->name->text, STR_ARG(block_full_id(block)));
    diag_note(error, member->line, "this is built of stairs; bind a block whose name ends in `_stairs`");
    Json *data = diag_data_start(plan->lowering->diags, "incompatible_material");
    json_str(json_key(data, "id"), block_full_id(block));
    json_text(json_key(data, "required"), "stair");
    json_text(json_key(data, "slot"), slot->name->text);
    json_text(json_key(data, "token"), slot->token->text->text);
    diag_data_finish(data, error);
}

static const GameBlock *roofing(Plan *plan, const Member *member, bool sloped) {
    VoxelLowering *lowering = plan->lowering;
    const char *usual = sloped ? "spruce_stairs" : "spruce_planks";
    const Material *material = plan_material(plan, member);
    if (!material) {
        if (names_a_slot(member) && lowering_reports_follow_on(lowering))
            diag(lowering->diags, W_DEFERRED_MEMBER, member->line, "the slot gives no block, so this `%s` is of `%s`",
                 member->keyword->text, usual);
        return material_default(lowering, usual);
    }
    if (sloped && !str_ends_with(material->bare->id, "_stairs")) {
        report_not_stairs(plan, member, material->bare);
        return material_default(lowering, usual);
    }
    if (material->has_literal)
        diag(lowering->diags, W_DEFERRED_MEMBER, member->line,
             "a `%s` sets its own states, so those in its slot's `[...]` are left out", member->keyword->text);
    return material->bare;
}

/* One layer of a sloped roof. */
typedef struct Layer {
    Plan *plan;
    const GameBlock *stairs;
    int64_t index;
    bool last;
} Layer;

static void fill_layer(const Layer *layer, int64_t x0, int64_t z0, int64_t x1, int64_t z1, Pose pose) {
    Plan *plan = layer->plan;
    int64_t y = plan->wall_top + 1 + layer->index;
    canvas_fill(&plan->canvas, (Point){x0, y, z0}, (Point){x1, y, z1}, posed(plan->lowering, layer->stairs, pose));
}

/* The layer's full-length row on a slope that rises towards `uphill`. */
static void lay_row(const Layer *layer, WallSide uphill, WallSide facing, StairHalf half) {
    Point size = layer->plan->size;
    Pose pose = {facing, half, STAIR_STRAIGHT};
    if (uphill == SIDE_FRONT || uphill == SIDE_BACK) {
        int64_t z = uphill == SIDE_FRONT ? layer->index : size.z - 1 - layer->index;
        fill_layer(layer, 0, z, size.x - 1, z, pose);
    } else {
        int64_t x = uphill == SIDE_RIGHT ? layer->index : size.x - 1 - layer->index;
        fill_layer(layer, x, 0, x, size.z - 1, pose);
    }
}

/* The ridge runs the longer way, so this is where the slope from the low coordinates rises to. */
static WallSide towards_ridge(Point size) {
    return size.x >= size.z ? SIDE_FRONT : SIDE_RIGHT;
}

static void lay_gable(const Layer *layer) {
    Point size = layer->plan->size;
    WallSide up = towards_ridge(size);
    WallSide down = opposite(up);
    bool one_row = 2 * layer->index + 1 == MIN(size.x, size.z);
    bool ridge = layer->last && layer->index > 0;
    StairHalf half = ridge ? STAIR_TOP : STAIR_BOTTOM;
    lay_row(layer, up, ridge && !one_row ? down : up, half);
    if (!one_row)
        lay_row(layer, down, ridge ? up : down, half);
}

static void lay_hip(const Layer *layer) {
    Point size = layer->plan->size;
    int64_t low = layer->index;
    int64_t high_x = size.x - 1 - low;
    int64_t high_z = size.z - 1 - low;
    if (layer->last && low > 0) {
        fill_layer(layer, low, low, high_x, high_z, (Pose){towards_ridge(size), STAIR_TOP, STAIR_STRAIGHT});
        return;
    }
    /* Each cell is written once, even where the outline is a single line. */
    for (int end = 0; end < (high_z > low ? 2 : 1); end++) {
        int64_t z = end ? high_z : low;
        WallSide facing = end ? SIDE_BACK : SIDE_FRONT;
        fill_layer(layer, low, z, low, z, (Pose){facing, STAIR_BOTTOM, end ? STAIR_OUTER_RIGHT : STAIR_OUTER_LEFT});
        if (high_x > low)
            fill_layer(layer, high_x, z, high_x, z,
                       (Pose){facing, STAIR_BOTTOM, end ? STAIR_OUTER_LEFT : STAIR_OUTER_RIGHT});
        if (high_x > low + 1)
            fill_layer(layer, low + 1, z, high_x - 1, z, (Pose){facing, STAIR_BOTTOM, STAIR_STRAIGHT});
    }
    if (high_z > low + 1)
        fill_layer(layer, low, low + 1, low, high_z - 1, (Pose){SIDE_RIGHT, STAIR_BOTTOM, STAIR_STRAIGHT});
    if (high_z > low + 1 && high_x > low)
        fill_layer(layer, high_x, low + 1, high_x, high_z - 1, (Pose){SIDE_LEFT, STAIR_BOTTOM, STAIR_STRAIGHT});
}

static void measure_roof(Plan *plan, const Part *part) {
    plan->overhang = MAX(plan->overhang, member_number(part->member, ARG_OVERHANG));
}

static int64_t roof_rise(const Plan *plan, const Part *part) {
    WallSide uphill = member_choice(part->member, ARG_SLOPE_TO);
    switch (member_choice(part->member, ARG_KIND)) {
    case ROOF_FLAT: return 1;
    case ROOF_SHED: return uphill == SIDE_FRONT || uphill == SIDE_BACK ? plan->size.z : plan->size.x;
    default: return (MIN(plan->size.x, plan->size.z) + 1) / 2;
    }
}

static void lay_roof(Plan *plan, const Part *part) {
    RoofKind kind = member_choice(part->member, ARG_KIND);
    const GameBlock *block = roofing(plan, part->member, kind != ROOF_FLAT);
    if (kind == ROOF_FLAT) {
        int64_t y = plan->wall_top + 1;
        canvas_fill(&plan->canvas, (Point){0, y, 0}, (Point){plan->size.x - 1, y, plan->size.z - 1}, block);
        return;
    }
    WallSide uphill = member_choice(part->member, ARG_SLOPE_TO);
    int64_t rise = roof_rise(plan, part);
    for (int64_t index = 0; index < rise; index++) {
        Layer layer = {plan, block, index, index == rise - 1};
        if (kind == ROOF_GABLE)
            lay_gable(&layer);
        else if (kind == ROOF_HIP)
            lay_hip(&layer);
        else
            lay_row(&layer, uphill, uphill, layer.last ? STAIR_TOP : STAIR_BOTTOM);
    }
}

const Painter paint_roof = {.ground_only = true, .measure = measure_roof, .rise = roof_rise, .paint = lay_roof};

static void lay_eave(Plan *plan, const Part *part) {
    const Member *member = part->member;
    int64_t row = part->lift + member_number(member, ARG_Y);
    if (!plan->overhang) {
        lowering_defer(plan->lowering, member, "nothing lies outside the wall unless a roof has an `overhang=`");
        return;
    }
    if (row >= plan->size.y) {
        lowering_defer(plan->lowering, member, "the structure's rows are 0 to %" PRId64, plan->size.y - 1);
        return;
    }
    WallSide side = member_choice(member, ARG_SIDE);
    Pose pose = {member_choice(member, ARG_FACING) == STAIR_OUT ? side : opposite(side),
                 member_choice(member, ARG_HALF), member_choice(member, ARG_SHAPE)};
    canvas_fill(&plan->canvas, wall_cell(plan, side, 0, row, 1),
                wall_cell(plan, side, wall_length(plan, side) - 1, row, 1),
                posed(plan->lowering, roofing(plan, member, true), pose));
}

const Painter paint_eave = {.paint = lay_eave};
