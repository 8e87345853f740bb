/* Single blocks that stand at a wall or in a cell. */
#include "passes/voxels/geometry/painter.h"

#include "support/tables/minecraft/materials.h"

static void place_plate(Plan *plan, const Part *part) {
    static const BlockNeed needs_plate = {"pressure_plate", "a pressure plate", "_pressure_plate", NULL};
    const Member *member = part->member;
    Stand stand;
    if (!plan_stand(plan, part, STAND_FREE, &stand))
        return;
    const Material *material = plan_material(plan, member);
    if (material && material->has_states)
        lowering_defer(plan->lowering, member, "a plate takes no states; bind its slot without the `[...]`");
    else if (lowering_is_later(plan->lowering))
        plan_put(plan, stand.at, plan_family(plan, member, &needs_plate, "oak_pressure_plate")->bare);
    else
        plan_put(plan, stand.at, material ? material->block : material_default(plan->lowering, "oak_pressure_plate"));
}

const Painter paint_plate = {.paint = place_plate};

static bool is_chest(VoxelLowering *lowering, const GameBlock *block) {
    return block_traits(lowering, block)->family == FAMILY_CHEST;
}

static void place_chest(Plan *plan, const Part *part) {
    static const BlockNeed needs_chest = {"chest", "a chest", "chest", is_chest};
    const Member *member = part->member;
    Stand stand;
    if (plan_stand(plan, part, STAND_FREE, &stand))
        plan_put(plan, stand.at,
                 block_with(plan->lowering, plan_family(plan, member, &needs_chest, "chest")->bare, "facing=%s%s%s",
                            face_words[stand.facing], member_usable(member, ARG_SIZE) ? ",type=single" : "",
                            waterlogged_state(member)));
}

const Painter paint_chest = {.paint = place_chest};

static void place_trapdoor(Plan *plan, const Part *part) {
    static const BlockNeed needs_trapdoor = {"trapdoor", "a trapdoor", "trapdoor", NULL};
    const Member *member = part->member;
    Stand stand;
    if (!plan_stand(plan, part, STAND_FREE, &stand))
        return;
    const GameBlock *block =
        block_with(plan->lowering, plan_family(plan, member, &needs_trapdoor, "oak_trapdoor")->bare,
                   "half=%s,open=%s%s", member_choice(member, ARG_HALF) ? "top" : "bottom",
                   truth_word(member_number(member, ARG_OPEN)), waterlogged_state(member));
    plan_put(plan, stand.at,
             stand.facing == NO_FACE ? block
                                     : block_with(plan->lowering, block, "facing=%s", face_words[stand.facing]));
}

const Painter paint_trapdoor = {.paint = place_trapdoor};

static bool is_standing_sign(VoxelLowering *lowering, const GameBlock *block) {
    (void)lowering;
    return str_ends_with(block->id, "_sign") && !str_ends_with(block->id, "wall_sign") &&
           !str_ends_with(block->id, "hanging_sign");
}

static bool has_too_many_lines(const Member *member, ArgKey key) {
    const MemberArg *text = member_usable(member, key);
    return text && text->value.kind == LITERAL_LIST && text->value.list->count > SIGN_LINES;
}

void place_sign(Plan *plan, const Part *part, const Member *settings) {
    static const BlockNeed needs_sign = {"sign", "a standing sign", "_sign", is_standing_sign};
    VoxelLowering *lowering = plan->lowering;
    const Member *member = part->member;
    Stand stand;
    if (!plan_stand(plan, part, STAND_FIXED_AT_WALL, &stand))
        return;
    if (has_too_many_lines(member, ARG_TEXT) || has_too_many_lines(member, ARG_BACK)) {
        lowering_refuse(lowering, member, "a sign has four lines on each side");
        return;
    }
    const GameBlock *block = plan_family(plan, settings, &needs_sign, "oak_sign")->bare;
    if (stand.facing == NO_FACE) {
        block = block_with(lowering, block, "rotation=0");
    } else {
        const char *id =
            str_format(lowering->arena, "%.*swall_sign", (int)(block->id.length - strlen("sign")), block->id.data);
        block = block_with(lowering, block_get(&lowering->blocks, str_from(id), NULL, 0), "facing=%s",
                           face_words[stand.facing]);
    }
    VEC_LAST(plan->canvas.strokes).has_data = true;
    plan_put(plan, stand.at, block);
    VEC_PUSH(lowering->arena, &plan->data_blocks, (DataBlock){stand.at, member, member_number(settings, ARG_GLOWING)});
}

static void place_own_sign(Plan *plan, const Part *part) {
    place_sign(plan, part, part->member);
}

const Painter paint_sign = {.paint = place_own_sign};

static void place_bed(Plan *plan, const Part *part) {
    static const BlockNeed needs_bed = {"bed", "a bed", "_bed", NULL};
    const Member *member = part->member;
    Stand stand;
    if (!plan_stand(plan, part, STAND_FACING_AT_CELL, &stand))
        return;
    Face facing = member_usable(member, ARG_FACING) ? stand.facing : face_opposite(stand.away);
    Point foot = point_moved(stand.at, facing, -1);
    bool fits = !stand.at_wall ? plan_on_footprint(plan, foot)
                : stand.inside ? plan_is_inside(plan, foot)
                               : canvas_holds(&plan->canvas, foot) && !plan_on_footprint(plan, foot);
    if (!fits) {
        diag_note(lowering_refuse(plan->lowering, member, "there is no room for its foot"), NO_SPAN,
                  "`at=` is its head, and `facing=` points from the foot to the head");
        return;
    }
    const GameBlock *block = plan_family(plan, member, &needs_bed, "red_bed")->bare;
    plan_put(plan, stand.at, block_with(plan->lowering, block, "facing=%s,part=head", face_words[facing]));
    plan_put(plan, foot, block_with(plan->lowering, block, "facing=%s,part=foot", face_words[facing]));
}

const Painter paint_bed = {.paint = place_bed};

/* The instrument is judged as the state of a token is. */
static void place_note_block(Plan *plan, const Part *part) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = part->member;
    const MemberArg *instrument = member_usable(member, ARG_INSTRUMENT);
    Stand stand;
    if (!plan_stand(plan, part, STAND_FREE, &stand) || !plan_check_most(plan, member, ARG_NOTE, 24))
        return;
    const Material *material = material_usual(lowering, "note_block", "");
    if (instrument) {
        MaterialToken *token = NEW(lowering->module->arena, MaterialToken); /* as every token is */
        token->span = instrument->value.span;
        token->name = token->text = module_intern(lowering->module, STR("note_block"));
        VEC_PUSH(lowering->module->arena, &token->states,
                 (TokenState){instrument->name, literal_item(&instrument->value)});
        material = material_of(lowering, token);
    }
    if (material)
        plan_put(plan, stand.at,
                 member_usable(member, ARG_NOTE)
                     ? block_with(lowering, material->block, "note=%d", (int)member_number(member, ARG_NOTE))
                     : material->block);
}

const Painter paint_note_block = {.paint = place_note_block};

static void place_switch(Plan *plan, const Part *part) {
    static const BlockNeed needs_button = {"button", "a button", "_button", NULL};
    Stand stand;
    if (!plan_stand(plan, part, STAND_FREE, &stand))
        return;
    const GameBlock *block = part->member->kind == MEMBER_LEVER
                                 ? material_default(plan->lowering, "lever")
                                 : plan_family(plan, part->member, &needs_button, "oak_button")->bare;
    plan_put(plan, stand.at, block_with(plan->lowering, block, "face=wall,facing=%s", face_words[stand.away]));
}

const Painter paint_switch = {.paint = place_switch};

static const GameBlock *default_of(VoxelLowering *lowering, const Member *member) {
    const char *token = str_format(lowering->arena, "%s.%s", member->keyword->text,
                                   member_number(member, ARG_STICKY) ? "sticky" : "default");
    return material_default(lowering, abstract_material_block(later_abstract_materials, str_from(token)));
}

static void place_device(Plan *plan, const Part *part) {
    Stand stand;
    if (!plan_stand(plan, part, STAND_FREE, &stand))
        return;
    const GameBlock *block = default_of(plan->lowering, part->member);
    plan_put(plan, stand.at,
             member_rule(part->member, ARG_FACING)
                 ? block_with(plan->lowering, block, "facing=%s", face_words[stand.facing])
                 : block);
}

const Painter paint_device = {.paint = place_device};

/* The game's `facing` points at the input, and ours at the output. */
static void place_diode(Plan *plan, const Part *part) {
    VoxelLowering *lowering = plan->lowering;
    const Member *member = part->member;
    Stand stand;
    if (!plan_stand(plan, part, STAND_FACING_AT_CELL, &stand) || !plan_check_most(plan, member, ARG_DELAY, 4))
        return;
    const GameBlock *block =
        block_with(lowering, default_of(lowering, member), "facing=%s", face_words[face_opposite(stand.facing)]);
    plan_put(plan, stand.at,
             member->kind == MEMBER_REPEATER
                 ? block_with(lowering, block, "delay=%d", (int)member_number(member, ARG_DELAY))
                 : block_with(lowering, block, "mode=%s", member_choice(member, ARG_MODE) ? "subtract" : "compare"));
}

const Painter paint_diode = {.paint = place_diode};

static void place_torch(Plan *plan, const Part *part) {
    VoxelLowering *lowering = plan->lowering;
    Stand stand;
    if (plan_stand(plan, part, STAND_FIXED_AT_WALL, &stand))
        plan_put(plan, stand.at,
                 stand.facing == NO_FACE ? material_default(lowering, "redstone_torch")
                                         : block_with(lowering, material_default(lowering, "redstone_wall_torch"),
                                                      "facing=%s", face_words[stand.facing]));
}

const Painter paint_torch = {.paint = place_torch};

static void lay_dust(Plan *plan, const Part *part) {
    const MemberArg *connect = member_usable(part->member, ARG_CONNECT);
    const char *states = !connect          ? ""
                         : connect->choice ? "north=side,south=side,west=side,east=side"
                                           : "north=none,south=none,west=none,east=none";
    Stand stand;
    if (plan_stand(plan, part, STAND_FREE, &stand))
        plan_put(plan, stand.at, material_usual(plan->lowering, "redstone_wire", states)->block);
}

const Painter paint_dust = {.paint = lay_dust};
