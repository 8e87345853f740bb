/* Roofs, gables and eaves. */
#include "passes/voxels/geometry/painter.h"

#include <stdio.h>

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

typedef struct PoseText {
    char states[80];
} PoseText;

static PoseText pose_text(Pose pose, const char *more) {
    static const char *const shapes[] = {"straight", "outer_left", "outer_right", "inner_left", "inner_right"};
    PoseText text;
    snprintf(text.states, sizeof text.states, "facing=%s,half=%s,shape=%s%s", face_words[side_face(pose.facing)],
             pose.half == STAIR_TOP ? "top" : "bottom", shapes[pose.shape], more);
    return text;
}

static const Material *roofing(Plan *plan, const Member *member, bool sloped) {
    return plan_family(plan, member, sloped ? &needs_stairs : NULL, sloped ? "spruce_stairs" : "spruce_planks");
}

/* One layer of a roof. */
typedef struct Layer {
    Plan *plan;
    const Material *tiles, *under, *ridge; /* the last two may be NULL */
    int64_t pitch;
    uint32_t *lowest; /* for each column, the row of the roof's lowest block, or 0; NULL unless gables are wanted */
    int64_t index;
    bool last;
} Layer;

static void fill_tiles(const Layer *layer, int64_t x0, int64_t z0, int64_t x1, int64_t z1, const char *states) {
    Plan *plan = layer->plan;
    int64_t y = plan->wall_top + (layer->index + 1) * layer->pitch, base = y - layer->pitch + 1;
    bool capped = layer->last && layer->ridge;
    plan_fill(plan, (Point){x0, y, z0}, (Point){x1, y, z1}, capped ? layer->ridge : layer->tiles,
              capped ? NULL : states);
    if (base < y)
        plan_fill(plan, (Point){x0, base, z0}, (Point){x1, y - 1, z1}, layer->under ? layer->under : layer->tiles,
                  layer->under ? NULL : states);
    for (int64_t z = z0; layer->lowest && z <= z1; z++)
        for (uint32_t *lowest = layer->lowest + z * plan->size.x + x0; lowest <= layer->lowest + z * plan->size.x + x1;
             lowest++)
            *lowest = *lowest ? *lowest : (uint32_t)base;
}

static void fill_layer(const Layer *layer, int64_t x0, int64_t z0, int64_t x1, int64_t z1, Pose pose) {
    PoseText text = pose_text(pose, "");
    fill_tiles(layer, x0, z0, x1, z1, text.states);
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
    if (layer->last && low > 0 && MIN(size.x, size.z) % 2 == 0 && lowering_is_later(layer->plan->lowering)) {
        WallSide up = towards_ridge(size);
        bool along_x = up == SIDE_FRONT;
        fill_layer(layer, low, low, along_x ? high_x : low, along_x ? low : high_z,
                   (Pose){opposite(up), STAIR_TOP, STAIR_STRAIGHT});
        fill_layer(layer, along_x ? low : high_x, along_x ? high_z : low, high_x, high_z,
                   (Pose){up, STAIR_TOP, STAIR_STRAIGHT});
        return;
    }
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

/* The disc of one width less that of another, as runs along x. */
static void lay_disc(const Layer *layer, int64_t width, int64_t hole) {
    int64_t side = layer->plan->size.x;
    for (int64_t z = 0; z < side; z++) {
        for (int64_t x = 0, start = 0; x <= side; x++) {
            if (x < side && in_disc(x, z, side, width) && !in_disc(x, z, side, hole))
                continue;
            if (start < x)
                fill_tiles(layer, start, z, x - 1, z, "");
            start = x + 1;
        }
    }
}

static const char *roof_fault(const Plan *plan, const Member *roof) {
    RoofKind kind = member_choice(roof, ARG_KIND);
    if (kind != ROOF_FLAT && plan->round != (kind == ROOF_CONE))
        return plan->round ? "a round plan takes a `cone` or a `flat` roof"
                           : "a cone needs `plan=round` beside the `size=`";
    if (kind == ROOF_FLAT &&
        (member_usable(roof, ARG_PITCH) || member_usable(roof, ARG_UNDER_SLOT) || member_usable(roof, ARG_RIDGE_SLOT)))
        return "a flat roof has no `pitch=`, `under_slot=` or `ridge_slot=`";
    return member_usable(roof, ARG_PITCH) && member_number(roof, ARG_PITCH) > 4 ? "`pitch=` is 4 at most" : NULL;
}

static void measure_roof(Plan *plan, const Part *part) {
    if (roof_fault(plan, part->member))
        plan->lacks_rows = true;
    else
        plan->overhang = MAX(plan->overhang, member_number(part->member, ARG_OVERHANG));
}

static int64_t layer_count(const Plan *plan, const Member *roof) {
    RoofKind kind = member_choice(roof, ARG_KIND);
    if (kind == ROOF_SHED)
        return member_choice(roof, ARG_SLOPE_TO) <= SIDE_BACK ? plan->size.z : plan->size.x;
    return kind == ROOF_FLAT ? 1 : (MIN(plan->size.x, plan->size.z) + 1) / 2;
}

static int64_t pitch_of(const Member *roof) {
    return MAX(1, member_number(roof, ARG_PITCH));
}

static int64_t roof_top(const Plan *plan, const Part *part) {
    return roof_fault(plan, part->member) ? 0
                                          : plan->wall_top + layer_count(plan, part->member) * pitch_of(part->member);
}

static void lay_layer(const Layer *layer, const Member *roof) {
    Point size = layer->plan->size;
    WallSide uphill = member_choice(roof, ARG_SLOPE_TO);
    switch ((RoofKind)member_choice(roof, ARG_KIND)) {
    case ROOF_GABLE: lay_gable(layer); break;
    case ROOF_HIP: lay_hip(layer); break;
    case ROOF_SHED: lay_row(layer, uphill, uphill, layer->last ? STAIR_TOP : STAIR_BOTTOM); break;
    case ROOF_CONE: lay_disc(layer, size.x - 2 * layer->index, size.x - 2 * layer->index - 2); break;
    case ROOF_FLAT:
        if (layer->plan->round)
            lay_disc(layer, size.x, 0);
        else
            fill_tiles(layer, 0, 0, size.x - 1, size.z - 1, "");
        break;
    }
}

static void close_gables(Plan *plan, const uint32_t *lowest, const Material *material) {
    for (Point at = {0}; at.z < plan->size.z; at.z++) {
        for (at.x = 0; at.x < plan->size.x; at.x++, lowest++) {
            if (!plan_on_footprint(plan, at) || plan_is_inside(plan, at))
                continue;
            for (at.y = plan->wall_top + 1; at.y < *lowest; at.y++) {
                plan_fill(plan, at, at, material, NULL);
                map_put_index(plan->lowering->arena, &plan->gable_cells, structure_index(plan->canvas.structure, at),
                              0);
            }
        }
    }
}

static void lay_roof(Plan *plan, const Part *part) {
    const Member *roof = part->member;
    if (roof_fault(plan, roof)) {
        lowering_refuse(plan->lowering, roof, "%s", roof_fault(plan, roof));
        return;
    }
    Layer layer = {.plan = plan,
                   .tiles = roofing(plan, roof, member_choice(roof, ARG_KIND) < ROOF_FLAT),
                   .under = plan_slot(plan, roof, ARG_UNDER_SLOT),
                   .ridge = plan_slot(plan, roof, ARG_RIDGE_SLOT),
                   .pitch = pitch_of(roof)};
    const Material *gable = plan_slot(plan, roof, ARG_GABLE_SLOT);
    int64_t count = layer_count(plan, roof), area = plan->size.x * plan->size.z;
    if (!lowering_spend(plan->lowering, roof->line, gable ? 2 * area : 0, plan->round ? count * area : 0))
        return;
    layer.lowest = gable ? NEW_ARRAY(plan->lowering->arena, uint32_t, area) : NULL;
    for (; layer.index < count; layer.index++) {
        layer.last = layer.index == count - 1;
        lay_layer(&layer, roof);
    }
    if (gable)
        close_gables(plan, layer.lowest, gable);
}

const Painter paint_roof = {.measure = measure_roof, .top = roof_top, .paint = lay_roof};

static void lay_eave(Plan *plan, const Part *part) {
    const Member *member = part->member;
    int64_t row = part->lift + member_number(member, ARG_Y);
    if (plan->round) {
        lowering_refuse(plan->lowering, member, "a round plan has no straight wall for it");
        return;
    }
    if (!plan->overhang) {
        (plan->lacks_rows ? lowering_defer_follow_on : lowering_refuse)(
            plan->lowering, member, "nothing lies outside the wall unless a roof has an `overhang=`");
        return;
    }
    if (!plan_check_row(plan, member, row))
        return;
    Wall wall = plan_wall(plan, member_choice(member, ARG_SIDE));
    Pose pose = {member_choice(member, ARG_FACING) == STAIR_OUT ? wall.side : opposite(wall.side),
                 member_choice(member, ARG_HALF), member_choice(member, ARG_SHAPE)};
    PoseText text = pose_text(pose, waterlogged_state(member));
    plan_fill(plan, wall_cell(&wall, 0, row, 1), wall_cell(&wall, wall.length - 1, row, 1), roofing(plan, member, true),
              text.states);
}

const Painter paint_eave = {.paint = lay_eave};
