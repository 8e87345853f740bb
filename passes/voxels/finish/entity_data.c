/* Entities and items, as each target stores them. */
#include "passes/voxels/finish/game_data.h"

#include "support/tables/minecraft/paintings.h"

/* The DataVersions at which Java's formats changed. */
enum { JAVA_COMPONENTS = 3837, JAVA_FLAT_ENCHANTMENTS = 4325 };

/* In the order of Bedrock's numbers. */
static const char *const enchantments[] = {"protection",
                                           "fire_protection",
                                           "feather_falling",
                                           "blast_protection",
                                           "projectile_protection",
                                           "thorns",
                                           "respiration",
                                           "depth_strider",
                                           "aqua_affinity",
                                           "sharpness",
                                           "smite",
                                           "bane_of_arthropods",
                                           "knockback",
                                           "fire_aspect",
                                           "looting",
                                           "efficiency",
                                           "silk_touch",
                                           "unbreaking",
                                           "fortune",
                                           "power",
                                           "punch",
                                           "flame",
                                           "infinity",
                                           "luck_of_the_sea",
                                           "lure",
                                           "frost_walker",
                                           "mending",
                                           "binding_curse",
                                           "vanishing_curse",
                                           "impaling",
                                           "riptide",
                                           "loyalty",
                                           "channeling",
                                           "multishot",
                                           "piercing",
                                           "quick_charge",
                                           "soul_speed",
                                           "swift_sneak",
                                           "wind_burst",
                                           "density",
                                           "breach",
                                           NULL};

static const char *id_of(VoxelLowering *lowering, const Member *member, ArgKey key) {
    const char *name = literal_item(&member_usable(member, key)->value)->text;
    return strchr(name, ':') ? name : str_format(lowering->arena, BLOCK_NAMESPACE "%s", name);
}

static NbtTags bedrock_enchantment(VoxelLowering *lowering, const Member *trade) {
    const Literal *name = &member_usable(trade, ARG_ENCHANT)->value;
    uint32_t number = str_index_in(name_str(literal_item(name)), enchantments);
    if (number == NO_INDEX)
        suggest_from(lowering->module,
                     lowering_refuse(lowering, trade, "Bedrock has no enchantment `%s`", literal_item(name)->text),
                     name->span, name_str(literal_item(name)), enchantments);
    TagTree entry = {.arena = lowering->arena};
    tree_integer(&entry, NBT_SHORT, "id", (int16_t)number);
    tree_integer(&entry, NBT_SHORT, "lvl", member_number(trade, ARG_ENCHANT_LEVEL));
    return tree_around(lowering->arena, NBT_LIST, "ench", tree_around(lowering->arena, NBT_COMPOUND, "", entry.tags));
}

static void add_java_enchantment(VoxelLowering *lowering, TagTree *item, const Member *trade, bool stored) {
    int32_t version = lowering->blocks.target->number;
    TagTree entry = {.arena = lowering->arena};
    if (version < JAVA_COMPONENTS) {
        tree_string(&entry, "id", str_from(id_of(lowering, trade, ARG_ENCHANT)));
        tree_integer(&entry, NBT_SHORT, "lvl", member_number(trade, ARG_ENCHANT_LEVEL));
        tree_branch(item, NBT_COMPOUND, "tag",
                    tree_around(lowering->arena, NBT_LIST, stored ? "StoredEnchantments" : "Enchantments",
                                tree_around(lowering->arena, NBT_COMPOUND, "", entry.tags)));
        return;
    }
    tree_integer(&entry, NBT_INT, id_of(lowering, trade, ARG_ENCHANT), member_number(trade, ARG_ENCHANT_LEVEL));
    if (version < JAVA_FLAT_ENCHANTMENTS)
        entry.tags = tree_around(lowering->arena, NBT_COMPOUND, "levels", entry.tags);
    tree_branch(item, NBT_COMPOUND, "components",
                tree_around(lowering->arena, NBT_COMPOUND,
                            stored ? "minecraft:stored_enchantments" : "minecraft:enchantments", entry.tags));
}

NbtTags data_of_item(VoxelLowering *lowering, const Member *member, ArgKey key, int64_t count) {
    TagTree item = {.arena = lowering->arena};
    const char *id = id_of(lowering, member, key);
    bool bedrock = data_is_for_bedrock(lowering),
         as_byte = bedrock || lowering->blocks.target->number < JAVA_COMPONENTS;
    bool enchanted = key == ARG_SELL && member_usable(member, ARG_ENCHANT);
    tree_string(&item, bedrock ? "Name" : "id", str_from(id));
    tree_integer(&item, as_byte ? NBT_BYTE : NBT_INT, as_byte ? "Count" : "count", count);
    if (bedrock) {
        tree_integer(&item, NBT_SHORT, "Damage", 0);
        tree_integer(&item, NBT_BYTE, "WasPickedUp", 0);
    }
    if (enchanted && bedrock)
        tree_branch(&item, NBT_COMPOUND, "tag", bedrock_enchantment(lowering, member));
    else if (enchanted)
        add_java_enchantment(lowering, &item, member, strcmp(id, "minecraft:enchanted_book") == 0);
    return item.tags;
}

static NbtTags recipe_of(VoxelLowering *lowering, const Member *trade, unsigned tier) {
    bool bedrock = data_is_for_bedrock(lowering);
    TagTree recipe = {.arena = lowering->arena};
    tree_branch(&recipe, NBT_COMPOUND, bedrock ? "buyA" : "buy",
                data_of_item(lowering, trade, ARG_BUY, member_number(trade, ARG_COUNT)));
    if (bedrock) {
        tree_integer(&recipe, NBT_INT, "buyCountA", member_number(trade, ARG_COUNT));
        tree_integer(&recipe, NBT_INT, "buyCountB", 0);
    }
    tree_branch(&recipe, NBT_COMPOUND, "sell",
                data_of_item(lowering, trade, ARG_SELL, member_number(trade, ARG_SELL_COUNT)));
    tree_integer(&recipe, NBT_INT, "uses", 0);
    tree_integer(&recipe, NBT_INT, "maxUses", 12);
    tree_integer(&recipe, NBT_BYTE, "rewardExp", 1);
    if (bedrock)
        tree_integer(&recipe, NBT_INT, "tier", tier);
    tree_integer(&recipe, NBT_INT, bedrock ? "traderExp" : "xp", 1);
    tree_float(&recipe, bedrock ? "priceMultiplierA" : "priceMultiplier", 0.05);
    if (bedrock)
        tree_float(&recipe, "priceMultiplierB", 0);
    else
        tree_integer(&recipe, NBT_INT, "specialPrice", 0);
    tree_integer(&recipe, NBT_INT, "demand", 0);
    return recipe.tags;
}

static const char *word_of(const Member *member, ArgKey key) {
    return member_rule(member, key)->words[member_choice(member, key)];
}

static void add_villager(VoxelLowering *lowering, TagTree *data, const Figure *figure) {
    static const int experience[] = {1, 10, 70, 150, 250};
    const Member *member = figure->member;
    unsigned tier = member_choice(member, ARG_LEVEL);
    TagTree identity = {.arena = lowering->arena}, recipes = identity;
    if (data_is_for_bedrock(lowering)) {
        tree_integer(data, NBT_INT, "Variant", member_choice(member, ARG_PROFESSION));
        tree_string(data, "PreferredProfession", str_from(word_of(member, ARG_PROFESSION)));
        tree_integer(data, NBT_INT, "TradeTier", tier);
        tree_integer(data, NBT_INT, "TradeExperience", experience[tier]);
    } else {
        tree_string(&identity, "type", STR("minecraft:plains"));
        tree_string(&identity, "profession",
                    str_from(str_format(lowering->arena, BLOCK_NAMESPACE "%s", word_of(member, ARG_PROFESSION))));
        tree_integer(&identity, NBT_INT, "level", tier + 1);
        tree_branch(data, NBT_COMPOUND, "VillagerData", identity.tags);
        tree_integer(data, NBT_INT, "Xp", experience[tier]);
    }
    FOR_EACH (const Member *const, trade, figure->trades)
        tree_branch(&recipes, NBT_COMPOUND, "", recipe_of(lowering, *trade, tier));
    if (figure->trades.count)
        tree_branch(data, NBT_COMPOUND, "Offers", tree_around(lowering->arena, NBT_LIST, "Recipes", recipes.tags));
}

static void add_floats(TagTree *data, const char *name, size_t count, const double *values) {
    TagTree list = {.arena = data->arena};
    for (size_t i = 0; i < count; i++)
        tree_float(&list, "", values[i]);
    tree_branch(data, NBT_LIST, name, list.tags);
}

static void add_display(VoxelLowering *lowering, TagTree *data, const Figure *figure) {
    const Member *settings = figure->settings;
    const MemberArg *given = member_usable(settings, ARG_SCALE);
    double scale = !given ? 1 : given->value.kind == LITERAL_INT ? (double)given->value.number : given->value.real;
    tree_string(data, "billboard",
                str_from(settings->kind == MEMBER_TEXT_DISPLAY ? word_of(settings, ARG_BILLBOARD) : "fixed"));
    TagTree transformation = {.arena = lowering->arena};
    add_floats(&transformation, "left_rotation", 4, (double[]){0, 0, 0, 1});
    add_floats(&transformation, "right_rotation", 4, (double[]){0, 0, 0, 1});
    add_floats(&transformation, "translation", 3, (double[]){0, 0, 0});
    add_floats(&transformation, "scale", 3, (double[]){scale, scale, scale});
    tree_branch(data, NBT_COMPOUND, "transformation", transformation.tags);
    if (settings->kind == MEMBER_TEXT_DISPLAY)
        tree_string(data, "text", data_java_text(lowering, data_joined_lines(lowering, figure->member, ARG_TEXT)));
    else if (figure->block)
        tree_branch(data, NBT_COMPOUND, "block_state",
                    java_block_tags(lowering->arena, figure->block, java_has_short_keys(lowering->blocks.target)));
    else
        tree_branch(data, NBT_COMPOUND, "item", data_of_item(lowering, figure->member, ARG_ITEM, 1));
}

/* Bedrock writes the names of its first paintings in CamelCase. */
static const char *motive_of(Arena *arena, const Painting *painting) {
    if (painting->since)
        return painting->name;
    Buf motive = {.arena = arena};
    for (Str rest = str_from(painting->name); rest.length;) {
        Str word = str_cut(&rest, '_');
        buf_printf(&motive, "%c%.*s", *word.data - 'a' + 'A', (int)word.length - 1, word.data + 1);
    }
    return buf_str(&motive).data;
}

static void add_hanging(VoxelLowering *lowering, TagTree *data, const Figure *figure) {
    bool bedrock = data_is_for_bedrock(lowering);
    if (figure->painting) {
        tree_string(data, bedrock ? "Motive" : "variant",
                    str_from(bedrock ? motive_of(lowering->arena, figure->painting)
                                     : id_of(lowering, figure->member, ARG_VARIANT)));
        tree_integer(data, NBT_BYTE, bedrock ? "Direction" : "facing", face_turns(figure->facing));
        return;
    }
    tree_integer(data, NBT_BYTE, "Facing", figure->facing);
    if (member_usable(figure->member, ARG_ITEM))
        tree_branch(data, NBT_COMPOUND, "Item", data_of_item(lowering, figure->member, ARG_ITEM, 1));
}

static const char *entity_id(VoxelLowering *lowering, const Member *settings) {
    if (settings->kind == MEMBER_SPAWN)
        return id_of(lowering, settings, ARG_TYPE);
    if (settings->kind == MEMBER_VILLAGER && data_is_for_bedrock(lowering))
        return "minecraft:villager_v2";
    return str_format(lowering->arena, BLOCK_NAMESPACE "%s%s", member_number(settings, ARG_GLOWING) ? "glow_" : "",
                      settings->keyword->text);
}

static void add_definitions(TagTree *data, const char *id, const Member *member) {
    Arena *arena = data->arena;
    TagTree definitions = {.arena = data->arena};
    tree_string(&definitions, "", str_from(str_format(arena, "+%s", id)));
    if (member_choice(member, ARG_PROFESSION))
        tree_string(&definitions, "", str_from(str_format(arena, "+%s", word_of(member, ARG_PROFESSION))));
    tree_branch(data, NBT_LIST, "definitions", definitions.tags);
}

Entity figure_entity(VoxelLowering *lowering, const Figure *figure, uint32_t number) {
    static const double hanging_inset = 15.0 / 32;
    MemberKind kind = figure->settings->kind;
    bool hangs = kind == MEMBER_PAINTING || kind == MEMBER_ITEM_FRAME, bedrock = data_is_for_bedrock(lowering);
    const char *id = entity_id(lowering, figure->settings);
    TagTree data = {.arena = lowering->arena};
    if (!hangs || bedrock)
        add_floats(&data, "Rotation", 2, (double[]){90.0 * face_turns(figure->facing), 0});
    if (bedrock) {
        add_floats(&data, "Motion", 3, (double[]){0, 0, 0});
        tree_integer(&data, NBT_LONG, "UniqueID", number);
    }
    if (hangs)
        add_hanging(lowering, &data, figure);
    else if (kind == MEMBER_VILLAGER)
        add_villager(lowering, &data, figure);
    else if (kind >= MEMBER_TEXT_DISPLAY)
        add_display(lowering, &data, figure);
    if (bedrock)
        add_definitions(&data, id, figure->member);
    Point back = point_moved((Point){0}, figure->facing, hangs ? -1 : 0);
    Entity entity = {.x = (double)figure->at.x + 0.5 + (double)back.x * hanging_inset,
                     .y = (double)figure->at.y + (hangs ? 0.5 : 0) + (double)back.y * hanging_inset,
                     .z = (double)figure->at.z + 0.5 + (double)back.z * hanging_inset,
                     .id = str_from(id),
                     .front = point_moved((Point){0}, figure->facing, 1),
                     .width = figure->painting ? figure->painting->width : 1,
                     .height = figure->painting ? figure->painting->height : 1,
                     .block = figure->block};
    entity.data = data_finish(lowering, &data, figure->member, &entity.id);
    return entity;
}
