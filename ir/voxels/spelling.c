#include "ir/voxels/spelling.h"

#include "support/tables/blocks.h"

static const struct Rename {
    const char *java, *bedrock;
} renames[] = {
    {"acacia_sign", "acacia_standing_sign"},
    {"bamboo_sign", "bamboo_standing_sign"},
    {"beetroots", "beetroot"},
    {"birch_sign", "birch_standing_sign"},
    {"bricks", "brick_block"},
    {"cherry_sign", "cherry_standing_sign"},
    {"cobblestone_stairs", "stone_stairs"},
    {"cobweb", "web"},
    {"crimson_sign", "crimson_standing_sign"},
    {"dark_oak_sign", "darkoak_standing_sign"},
    {"dark_oak_wall_sign", "darkoak_wall_sign"},
    {"dead_bush", "deadbush"},
    {"dirt_path", "grass_path"},
    {"end_stone_brick_stairs", "end_brick_stairs"},
    {"end_stone_bricks", "end_bricks"},
    {"flowering_azalea_leaves", "azalea_leaves_flowered"},
    {"frogspawn", "frog_spawn"},
    {"jack_o_lantern", "lit_pumpkin"},
    {"jungle_sign", "jungle_standing_sign"},
    {"light_gray_glazed_terracotta", "silver_glazed_terracotta"},
    {"lily_pad", "waterlily"},
    {"magma_block", "magma"},
    {"mangrove_sign", "mangrove_standing_sign"},
    {"melon", "melon_block"},
    {"nether_bricks", "nether_brick"},
    {"nether_quartz_ore", "quartz_ore"},
    {"note_block", "noteblock"},
    {"oak_button", "wooden_button"},
    {"oak_door", "wooden_door"},
    {"oak_fence_gate", "fence_gate"},
    {"oak_pressure_plate", "wooden_pressure_plate"},
    {"oak_sign", "standing_sign"},
    {"oak_trapdoor", "trapdoor"},
    {"oak_wall_sign", "wall_sign"},
    {"pale_oak_sign", "pale_oak_standing_sign"},
    {"powered_rail", "golden_rail"},
    {"prismarine_brick_stairs", "prismarine_bricks_stairs"},
    {"red_nether_bricks", "red_nether_brick"},
    {"rooted_dirt", "dirt_with_roots"},
    {"shulker_box", "undyed_shulker_box"},
    {"slime_block", "slime"},
    {"small_dripleaf", "small_dripleaf_block"},
    {"snow", "snow_layer"},
    {"snow_block", "snow"},
    {"spawner", "mob_spawner"},
    {"spruce_sign", "spruce_standing_sign"},
    {"stone_stairs", "normal_stone_stairs"},
    {"stonecutter", "stonecutter_block"},
    {"sugar_cane", "reeds"},
    {"terracotta", "hardened_clay"},
    {"tripwire", "trip_wire"},
    {"warped_sign", "warped_standing_sign"},
    {"waxed_copper_block", "waxed_copper"},
};

/* Blocks that got their Java names only after the oldest Bedrock target. */
static const struct OldName {
    const char *java, *bedrock, *brick_type;
} old_names[] = {
    {"stone_bricks", "stonebrick", "default"},
    {"mossy_stone_bricks", "stonebrick", "mossy"},
    {"cracked_stone_bricks", "stonebrick", "cracked"},
    {"chiseled_stone_bricks", "stonebrick", "chiseled"},
    {"dandelion", "yellow_flower", NULL},
};

Spelling spelling_for(const GameTarget *target, Str name) {
    if (target->edition != EDITION_BEDROCK)
        return (Spelling){.id = name};
    for (const struct Rename *it = renames; it < renames + COUNT_OF(renames); it++)
        if (str_is(name, it->java))
            return (Spelling){.id = str_from(it->bedrock)};
    for (const struct OldName *it = old_names; it < old_names + COUNT_OF(old_names); it++) {
        if (target != &game_targets[EDITION_BEDROCK][0] || !str_is(name, it->java))
            continue;
        if (!it->brick_type)
            return (Spelling){.id = str_from(it->bedrock)};
        return (Spelling){str_from(it->bedrock), {STR("stone_brick_type"), str_from(it->brick_type)}};
    }
    return (Spelling){.id = name};
}

/* Empty for any block but a filled cauldron. */
static Str cauldron_liquid(Str id) {
    bool filled = str_is(id, "water_cauldron") || str_is(id, "lava_cauldron") || str_is(id, "powder_snow_cauldron");
    return filled ? str_slice(id, 0, id.length - strlen("_cauldron")) : STR("");
}

Str spelling_listed_id(const GameTarget *target, Str id) {
    return target->edition == EDITION_BEDROCK && cauldron_liquid(id).length ? STR("cauldron") : id;
}

enum { LIGHT_LEVELS = 16 };

Aliases spelling_aliases(Arena *arena, const GameTarget *target, Str name) {
    Aliases known = {0};
    for (const struct Rename *it = renames; it < renames + COUNT_OF(renames); it++)
        if (str_is(name, it->bedrock))
            VEC_PUSH(arena, &known, it->java);
    for (const struct OldName *it = old_names; it < old_names + COUNT_OF(old_names); it++)
        if (str_is(name, it->bedrock))
            VEC_PUSH(arena, &known, it->java);
    if (str_is(name, "light") || str_starts_with(name, "light_block")) {
        VEC_PUSH(arena, &known, "light");
        VEC_PUSH(arena, &known, "light_block");
        for (int level = 0; level < LIGHT_LEVELS; level++)
            VEC_PUSH(arena, &known, str_format(arena, "light_block_%d", level));
    }
    Aliases aliases = {0};
    FOR_EACH (const char *, it, known)
        if (blocks_has(target, str_from(*it)))
            VEC_PUSH(arena, &aliases, *it);
    return aliases;
}

/* A Java state, on the blocks whose ids have a certain ending, as Bedrock writes it. A number is the value's place
 * in `values`. */
static const struct StateRule {
    const char *ending, *java, *values, *bedrock;
    BedrockType type;
} state_rules[] = {
    {"_stairs", "facing", "east,west,south,north", "weirdo_direction", BEDROCK_INT},
    {"_stairs", "half", "bottom,top", "upside_down_bit", BEDROCK_BYTE},
    {"", "axis", "x,y,z", "pillar_axis", BEDROCK_STRING},
    {"_slab", "type", "bottom,top", "minecraft:vertical_half", BEDROCK_STRING},
    {"lantern", "hanging", "false,true", "hanging", BEDROCK_BYTE},
    {"stonebrick", "stone_brick_type", "default,mossy,cracked,chiseled", "stone_brick_type", BEDROCK_STRING},
};

/* -1 if it is not there. */
static int32_t place_in(const char *values, Str value) {
    int32_t place = 0;
    for (Str rest = str_from(values); rest.length; place++)
        if (str_equal(str_cut(&rest, ','), value))
            return place;
    return -1;
}

static void add_state(BedrockBlock *block, BedrockState state) {
    uint32_t at = block->state_count++;
    for (; at > 0 && strcmp(block->states[at - 1].name, state.name) > 0; at--)
        block->states[at] = block->states[at - 1];
    block->states[at] = state;
}

static bool translate_state(BedrockBlock *out, Str id, const BlockState *state) {
    if (str_is(state->name, "waterlogged"))
        return str_is(state->value, "false");
    if (str_is(state->name, "shape") && str_ends_with(id, "_stairs")) {
        out->dropped = str_is(state->value, "straight") ? NULL : state;
        return true;
    }
    for (const struct StateRule *rule = state_rules; rule < state_rules + COUNT_OF(state_rules); rule++) {
        int32_t place = place_in(rule->values, state->value);
        if (place >= 0 && str_is(state->name, rule->java) && str_ends_with(id, rule->ending)) {
            add_state(out, (BedrockState){rule->bedrock, rule->type, place, state->value});
            return true;
        }
    }
    return false;
}

static BedrockBlock translate_cauldron(const GameBlock *block, Str liquid) {
    static const int32_t fill_levels[] = {3, 4, 6};
    BedrockBlock out = {.id = STR("cauldron")};
    bool lava = str_is(liquid, "lava");
    int32_t level = lava ? 2 : 0;
    FOR_EACH (const BlockState, state, block->states) {
        int32_t place = !lava && str_is(state->name, "level") ? place_in("1,2,3", state->value) : -1;
        if (place >= 0)
            level = place;
        else if (!out.unmapped)
            out.unmapped = state;
    }
    add_state(&out, (BedrockState){"cauldron_liquid", BEDROCK_STRING, 0, liquid});
    add_state(&out, (BedrockState){"fill_level", BEDROCK_INT, fill_levels[level], STR("")});
    return out;
}

BedrockBlock spelling_bedrock_block(const GameBlock *block) {
    Str liquid = cauldron_liquid(block->id);
    if (liquid.length)
        return translate_cauldron(block, liquid);
    BedrockBlock out = {.id = block->id};
    FOR_EACH (const BlockState, state, block->states)
        if (!translate_state(&out, block->id, state) && !out.unmapped)
            out.unmapped = state;
    return out;
}
