/* The states that depend on neighbours. Rows are done from the top, since a wall's shape depends on the joined block
 * above it. A state that the source wrote is kept, which block_with sees to. */
#include "passes/voxels/finish/finish.h"

#include "ir/voxels/spelling.h"

void finish_visit(Plan *plan, void (*visit)(Plan *plan, Point at, const BlockTraits *traits, void *context),
                  void *context) {
    const Structure *structure = plan->canvas.structure;
    for (Point at = {0, plan->size.y - 1, 0}; at.y >= 0; at.y--) {
        const uint16_t *cell = structure->cells + structure_index(structure, (Point){0, at.y, 0});
        for (at.z = 0; at.z < plan->size.z; at.z++)
            for (at.x = 0; at.x < plan->size.x; at.x++, cell++)
                if (*cell)
                    visit(plan, at, block_traits(plan->lowering, structure->palette.items[*cell]), context);
    }
}

static bool is_in_line(const BlockTraits *gate, Face towards) {
    return gate->facing != NO_FACE && face_turns(gate->facing) % 2 != face_turns(towards) % 2;
}

static bool is_nether_fence(const Plan *plan, Point at) {
    return str_is(canvas_block(&plan->canvas, at)->id, "nether_brick_fence");
}

static bool joins(Plan *plan, Point at, BlockFamily family, Face side) {
    Point beside = point_moved(at, side, 1);
    const BlockTraits *other = plan_traits(plan, beside);
    if (traits_sturdy(other, face_opposite(side)) && !other->repels)
        return true;
    if (other->family == FAMILY_GATE)
        return family != FAMILY_PANE && is_in_line(other, side);
    if (family == FAMILY_FENCE)
        return other->family == FAMILY_FENCE && is_nether_fence(plan, at) == is_nether_fence(plan, beside);
    return other->family == FAMILY_PANE || other->family == FAMILY_WALL;
}

/* `values` is indexed by Face. */
static const GameBlock *with_sides(Plan *plan, const GameBlock *block, const char *const *values) {
    return block_with(plan->lowering, block, "north=%s,south=%s,west=%s,east=%s", values[FACE_NORTH],
                      values[FACE_SOUTH], values[FACE_WEST], values[FACE_EAST]);
}

static const GameBlock *join_thin(Plan *plan, Point at, const GameBlock *block, BlockFamily family) {
    const char *values[NO_FACE];
    FOR_COMPASS (side)
        values[side] = truth_word(joins(plan, at, family, side));
    return with_sides(plan, block, values);
}

static bool has_post(Plan *plan, const GameBlock *wall, Point over) {
    const BlockTraits *above = plan_traits(plan, over);
    if (above->family == FAMILY_WALL &&
        str_is(block_value(plan->lowering->blocks.target, canvas_block(&plan->canvas, over), STR("up")), "true"))
        return true;
    bool joined[NO_FACE], tall[NO_FACE];
    FOR_COMPASS (side) {
        joined[side] = !str_is(block_state(wall, face_words[side]), "none");
        tall[side] = str_is(block_state(wall, face_words[side]), "tall");
    }
    if (joined[FACE_NORTH] != joined[FACE_SOUTH] || joined[FACE_WEST] != joined[FACE_EAST] ||
        (!joined[FACE_NORTH] && !joined[FACE_WEST]))
        return true;
    if ((tall[FACE_NORTH] && tall[FACE_SOUTH]) || (tall[FACE_WEST] && tall[FACE_EAST]))
        return false;
    return above->covers & COVERS_POST || above->raises_post;
}

static const GameBlock *join_wall(Plan *plan, Point at, const GameBlock *block) {
    Point over = point_moved(at, FACE_UP, 1);
    const char *values[NO_FACE];
    FOR_COMPASS (side)
        values[side] = !joins(plan, at, FAMILY_WALL, side)           ? "none"
                       : plan_traits(plan, over)->covers >> side & 1 ? "tall"
                                                                     : "low";
    block = with_sides(plan, block, values);
    return block_with(plan->lowering, block, "up=%s", truth_word(has_post(plan, block, over)));
}

static const GameBlock *join_gate(Plan *plan, Point at, const GameBlock *block, const BlockTraits *gate) {
    bool in_wall = false;
    FOR_COMPASS (side)
        in_wall |= is_in_line(gate, side) && plan_traits(plan, point_moved(at, side, 1))->family == FAMILY_WALL;
    return block_with(plan->lowering, block, "in_wall=%s", truth_word(in_wall));
}

static const char *dust_side(Plan *plan, Point at, Face side) {
    Point beside = point_moved(at, side, 1);
    const BlockTraits *other = plan_traits(plan, beside);
    if (traits_sturdy(other, FACE_UP) && plan_traits(plan, point_moved(beside, FACE_UP, 1))->family == FAMILY_DUST &&
        plan_traits(plan, point_moved(at, FACE_UP, 1))->family == FAMILY_AIR)
        return traits_sturdy(other, face_opposite(side)) ? "up" : "side";
    bool steps_down =
        other->family == FAMILY_AIR && plan_traits(plan, point_moved(beside, FACE_DOWN, 1))->family == FAMILY_DUST;
    return steps_down || other->powers >> face_opposite(side) & 1 ? "side" : NULL;
}

/* Dust that joins nothing across one axis runs the whole way along the other. */
const GameBlock *finish_join_dust(Plan *plan, Point at, const GameBlock *block) {
    const char *found[NO_FACE], *values[NO_FACE];
    FOR_COMPASS (side)
        found[side] = dust_side(plan, at, side);
    FOR_COMPASS (side)
        values[side] = found[side]                                                  ? found[side]
                       : found[face_turned(side, 1)] || found[face_turned(side, 3)] ? "none"
                                                                                    : "side";
    return with_sides(plan, block, values);
}

static bool is_left_as_written(const Plan *plan, Point at) {
    const Member *owner = canvas_owner(&plan->canvas, at);
    return owner && member_kind_is_raw(owner->kind) && !member_usable(owner, ARG_ORIGIN);
}

static bool can_pair(Plan *plan, Point at, const GameBlock *chest, Face facing) {
    const GameBlock *block = canvas_block(&plan->canvas, at);
    return str_equal(block->id, chest->id) && !block_state(block, "type").length &&
           plan_traits(plan, at)->facing == facing && !is_left_as_written(plan, at);
}

/* Pairs the whole row at once, from its own-left end. */
static void pair_chests(Plan *plan, Point at, const GameBlock *chest, Face facing) {
    if (facing == NO_FACE || !can_pair(plan, at, chest, facing))
        return;
    Face right = face_turned(facing, 1);
    while (can_pair(plan, point_moved(at, right, -1), chest, facing))
        at = point_moved(at, right, -1);
    for (bool second = false; can_pair(plan, at, chest, facing); second = !second, at = point_moved(at, right, 1)) {
        const char *type = second                                                     ? "right"
                           : can_pair(plan, point_moved(at, right, 1), chest, facing) ? "left"
                                                                                      : "single";
        canvas_restate(&plan->canvas, at, block_with(plan->lowering, canvas_block(&plan->canvas, at), "type=%s", type));
    }
}

static void join(Plan *plan, Point at, const BlockTraits *traits, void *context) {
    (void)context;
    if (traits->family < FAMILY_PANE || is_left_as_written(plan, at))
        return;
    const GameBlock *block = canvas_block(&plan->canvas, at);
    switch (traits->family) {
    case FAMILY_PANE:
    case FAMILY_FENCE: block = join_thin(plan, at, block, traits->family); break;
    case FAMILY_WALL: block = join_wall(plan, at, block); break;
    case FAMILY_GATE: block = join_gate(plan, at, block, traits); break;
    case FAMILY_DUST: block = finish_join_dust(plan, at, block); break;
    case FAMILY_LEAVES:
        if (!member_kind_is_raw(canvas_owner_kind(&plan->canvas, at)))
            block = block_with(plan->lowering, block, "persistent=true");
        break;
    case FAMILY_CHEST: pair_chests(plan, at, block, traits->facing); return;
    case FAMILY_OTHER:
    case FAMILY_AIR:
    case FAMILY_WATER:
    case FAMILY_LAVA: return;
    }
    canvas_restate(&plan->canvas, at, block);
}

/* Until the joins are made, every state is one that the source wrote. */
static void note_lost_join(Plan *plan, Point at, const BlockTraits *traits, void *noted) {
    (void)traits;
    Arena *arena = plan->lowering->arena;
    const GameBlock *block = canvas_block(&plan->canvas, at);
    if (block->bedrock->dropped_join && !block->bedrock->dropped && map_add(arena, noted, block->number))
        VEC_PUSH(arena, &plan->canvas.structure->lost_joins, (LostState){block, block->bedrock->dropped_join});
}

void finish_joins(Plan *plan) {
    if (plan->lowering->air->bedrock)
        finish_visit(plan, note_lost_join, &(Map){0});
    finish_visit(plan, join, NULL);
}
