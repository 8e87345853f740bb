#include "passes/voxels/traits.h"

#include "support/tables/minecraft/outlines.h"

enum { ENDS = 1 << FACE_DOWN | 1 << FACE_UP, SIDES = ALL_FACES & ~ENDS };

/* Whether the id is one of the words, or for a word that starts with `*`, ends in the rest of it. */
static bool is_among(Str id, const char *words) {
    for (Str rest = str_from(words); rest.length;) {
        Str word = str_cut(&rest, ' ');
        size_t ending = word.length - 1;
        if (*word.data == '*' ? id.length >= ending && memcmp(id.data + id.length - ending, word.data + 1, ending) == 0
                              : str_equal(id, word))
            return true;
    }
    return false;
}

static BlockFamily family_of(Str id) {
    static const char *const members[] = {[FAMILY_AIR] = "air cave_air void_air",
                                          [FAMILY_WATER] = "water",
                                          [FAMILY_LAVA] = "lava",
                                          [FAMILY_PANE] = "*_pane *_bars",
                                          [FAMILY_FENCE] = "*_fence",
                                          [FAMILY_WALL] = "*_wall",
                                          [FAMILY_GATE] = "*_fence_gate",
                                          [FAMILY_CHEST] = "chest trapped_chest *copper_chest",
                                          [FAMILY_DUST] = "redstone_wire",
                                          [FAMILY_LEAVES] = "*_leaves"};
    for (BlockFamily family = FAMILY_AIR; family < COUNT_OF(members); family++)
        if (is_among(id, members[family]))
            return family;
    return FAMILY_OTHER;
}

typedef struct Examined {
    const GameTarget *target;
    const GameBlock *block;
} Examined;

static bool has(Examined it, const char *state, const char *value) {
    return str_is(block_value(it.target, it.block, str_from(state)), value);
}

static unsigned sturdy_faces_of_stairs(Examined it, Face facing) {
    unsigned base = 1U << (has(it, "half", "top") ? FACE_UP : FACE_DOWN);
    if (has(it, "shape", "inner_left") || has(it, "shape", "inner_right"))
        return base | 1U << facing | 1U << face_turned(facing, has(it, "shape", "inner_left") ? 3 : 1);
    return has(it, "shape", "straight") ? base | 1U << facing : base;
}

/* The table has default states only, so the blocks whose full faces move with their states are worked out here. */
static unsigned sturdy_faces(Examined it, Face facing, const BlockOutline *outline) {
    Str id = it.block->id;
    if (!outline)
        return ALL_FACES;
    if (is_among(id, "*_slab"))
        return has(it, "type", "double") ? ALL_FACES : 1U << (has(it, "type", "top") ? FACE_UP : FACE_DOWN);
    if (facing == NO_FACE)
        return outline->full_faces;
    if (is_among(id, "*_stairs"))
        return sturdy_faces_of_stairs(it, facing);
    if (is_among(id, "*_trapdoor") && !has(it, "open", "true"))
        return 1U << (has(it, "half", "top") ? FACE_UP : FACE_DOWN);
    if (is_among(id, "*_door") && has(it, "open", "true"))
        return 1U << face_turned(facing, has(it, "hinge", "left") ? 3 : 1);
    return is_among(id, "*door ladder") ? 1U << face_opposite(facing) : outline->full_faces & ENDS;
}

static unsigned joined_sides(Examined it) {
    unsigned sides = 0;
    FOR_COMPASS (face)
        sides |= (unsigned)(!has(it, face_words[face], "false") && !has(it, face_words[face], "none")) << face;
    return sides;
}

static void find_cover(Examined it, const BlockOutline *outline, BlockTraits *traits) {
    BlockFamily family = traits->family;
    traits->centre = traits->sturdy;
    if (family == FAMILY_PANE || family == FAMILY_FENCE || family == FAMILY_WALL) {
        unsigned sides = joined_sides(it);
        traits->covers = sides | (family != FAMILY_WALL || sides || has(it, "up", "true") ? COVERS_POST : 0);
        traits->centre = ENDS;
    } else if (family == FAMILY_GATE && traits->facing != NO_FACE) {
        unsigned sides = 1U << face_turned(traits->facing, 1) | 1U << face_turned(traits->facing, 3);
        traits->covers = has(it, "open", "true") ? 0 : COVERS_POST | sides;
        traits->centre = traits->covers ? 1U << FACE_UP : 0;
    } else if (is_among(it.block->id, "*chain")) {
        traits->covers = has(it, "axis", "y") ? COVERS_POST : 0;
        traits->centre = traits->covers ? ENDS : 0;
    } else if (traits_sturdy(traits, FACE_DOWN)) {
        traits->covers = COVERS_POST | SIDES;
    } else if (outline && outline->covers_post && !is_among(it.block->id, "*_slab *_stairs *_trapdoor")) {
        traits->covers = has(it, "hanging", "true") ? 0 : COVERS_POST;
    }
}

static void find_need(Examined it, BlockTraits *traits) {
    Str id = it.block->id;
    traits->support = FACE_DOWN;
    if (is_among(id, "lever *_button *wall_torch ladder tripwire_hook") && traits->facing != NO_FACE) {
        traits->need = NEEDS_ATTACHMENT;
        traits->support = has(it, "face", "floor")     ? FACE_DOWN
                          : has(it, "face", "ceiling") ? FACE_UP
                                                       : face_opposite(traits->facing);
    } else if (is_among(id, "*_pressure_plate *torch *lantern *_hanging_sign") && traits->sturdy != ALL_FACES &&
               !is_among(id, "*_wall_hanging_sign")) {
        traits->need = NEEDS_CENTRE;
        traits->support = has(it, "hanging", "true") || is_among(id, "*_hanging_sign") ? FACE_UP : FACE_DOWN;
    } else if (is_among(id, "redstone_wire repeater comparator") ||
               (is_among(id, "*_door") && has(it, "half", "lower"))) {
        traits->need = NEEDS_STURDY;
    } else if (is_among(id, "sand red_sand suspicious_sand *gravel *_concrete_powder *anvil dragon_egg")) {
        traits->need = NEEDS_ANY_BLOCK;
    }
}

static unsigned powered_sides(Str id, Face facing) {
    if (facing != NO_FACE && is_among(id, "repeater"))
        return 1U << facing | 1U << face_opposite(facing);
    if (facing != NO_FACE && is_among(id, "observer"))
        return 1U << face_opposite(facing);
    return is_among(id, "redstone_wire comparator redstone_torch redstone_wall_torch lever *_button *_pressure_plate "
                        "daylight_detector redstone_block trapped_chest *lightning_rod target tripwire_hook "
                        "detector_rail lectern jukebox *sculk_sensor")
               ? SIDES
               : 0;
}

static void find_redstone(Str id, BlockTraits *traits) {
    traits->drives = NO_FACE;
    if (traits->facing != NO_FACE && is_among(id, "repeater comparator observer")) {
        traits->drives = face_opposite(traits->facing);
        traits->emits = 1U << traits->drives;
    } else if (is_among(id, "redstone_torch redstone_wall_torch")) {
        traits->drives = FACE_UP;
        traits->emits = ALL_FACES & ~(1U << traits->support);
    } else if (traits->powers) {
        traits->emits = ALL_FACES;
        if (!is_among(id, "daylight_detector redstone_block target jukebox"))
            traits->drives = traits->support;
    }
    traits->conducts = traits->sturdy == ALL_FACES &&
                       !is_among(id, "*glass *_leaves glowstone redstone_block observer tnt *piston ice frosted_ice "
                                     "sea_lantern beacon *copper_bulb *copper_grate chorus_flower");
    traits->hears_above = is_among(id, "*piston dispenser dropper");
    traits->reacts =
        traits->hears_above || is_among(id, "*door *_fence_gate redstone_lamp note_block tnt hopper bell "
                                            "crafter *copper_bulb *command_block powered_rail activator_rail");
}

static BlockTraits examine(Examined it) {
    Str id = it.block->id;
    const BlockOutline *outline = outline_of(id);
    BlockTraits traits = {.family = family_of(id),
                          .facing = face_named(block_value(it.target, it.block, STR("facing")))};
    traits.sturdy = sturdy_faces(it, traits.facing, outline);
    traits.powers = powered_sides(id, traits.facing);
    find_cover(it, outline, &traits);
    find_need(it, &traits);
    find_redstone(id, &traits);
    traits.repels = is_among(id, "*_leaves *shulker_box barrier melon pumpkin carved_pumpkin jack_o_lantern");
    traits.raises_post =
        is_among(id, "*torch *_sign *_banner *_pressure_plate tripwire") && !is_among(id, "*wall_torch *_hanging_sign");
    traits.passable = traits.family == FAMILY_AIR ||
                      is_among(id, "ladder lever redstone_wire *door *_gate *_plate *button *carpet *sign *torch");
    traits.waterlogged = has(it, "waterlogged", "true");
    traits.can_hold_water = block_value(it.target, it.block, STR("waterlogged")).length && !has(it, "type", "double");
    return traits;
}

const BlockTraits *block_traits(VoxelLowering *lowering, const GameBlock *block) {
    while (lowering->traits.count <= block->number)
        VEC_PUSH(lowering->arena, &lowering->traits, NULL);
    const BlockTraits **known = &lowering->traits.items[block->number];
    if (!*known) {
        BlockTraits traits = examine((Examined){lowering->blocks.target, block});
        *known = arena_copy(lowering->arena, &traits, sizeof traits);
    }
    return *known;
}
