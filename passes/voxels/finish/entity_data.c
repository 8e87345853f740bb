/* Entities and items, as each target stores them. */
#include "passes/voxels/finish/tags.h"

#include "support/tables/paintings.h"

/* The DataVersions at which Java's formats changed. */
enum { JAVA_COMPONENTS = 3837, JAVA_FLAT_ENCHANTMENTS = 4325, JAVA_SHORT_PALETTE_KEYS = 5023 };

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

static TagList bedrock_enchantment(VoxelLowering *lowering, const Member *trade) {
    const Literal *name = &member_usable(trade, ARG_ENCHANT)->value;
    uint32_t number = str_index_in(name_str(literal_item(name)), enchantments);
    if (number == NO_INDEX)
        suggest_from(lowering->module,
                     lowering_refuse(lowering, trade, "Bedrock has no enchantment `%s`", literal_item(name)->text),
                     name->span, name_str(literal_item(name)), enchantments);
    TagList entry = {.lowering = lowering};
    tags_integer(&entry, NBT_SHORT, "id", (int16_t)number);
    tags_integer(&entry, NBT_SHORT, "lvl", member_number(trade, ARG_ENCHANT_LEVEL));
    return tags_around(NBT_LIST, "ench", tags_around(NBT_COMPOUND, "", entry));
}

static void add_java_enchantment(TagList *item, const Member *trade, bool stored) {
    VoxelLowering *lowering = item->lowering;
    int32_t version = lowering->blocks.target->number;
    TagList entry = {.lowering = lowering};
    if (version < JAVA_COMPONENTS) {
        tags_string(&entry, "id", id_of(lowering, trade, ARG_ENCHANT));
        tags_integer(&entry, NBT_SHORT, "lvl", member_number(trade, ARG_ENCHANT_LEVEL));
        tags_nest(item, NBT_COMPOUND, "tag",
                  tags_around(NBT_LIST, stored ? "StoredEnchantments" : "Enchantments",
                              tags_around(NBT_COMPOUND, "", entry)));
        return;
    }
    tags_integer(&entry, NBT_INT, id_of(lowering, trade, ARG_ENCHANT), member_number(trade, ARG_ENCHANT_LEVEL));
    if (version < JAVA_FLAT_ENCHANTMENTS)
        entry = tags_around(NBT_COMPOUND, "levels", entry);
    tags_nest(item, NBT_COMPOUND, "components",
              tags_around(NBT_COMPOUND, stored ? "minecraft:stored_enchantments" : "minecraft:enchantments", entry));
}

TagList tags_of_item(VoxelLowering *lowering, const Member *member, ArgKey key, int64_t count) {
    TagList item = {.lowering = lowering};
    const char *id = id_of(lowering, member, key);
    bool bedrock = tags_for_bedrock(lowering), as_byte = bedrock || lowering->blocks.target->number < JAVA_COMPONENTS;
    bool enchanted = key == ARG_SELL && member_usable(member, ARG_ENCHANT);
    tags_string(&item, bedrock ? "Name" : "id", id);
    tags_integer(&item, as_byte ? NBT_BYTE : NBT_INT, as_byte ? "Count" : "count", count);
    if (bedrock) {
        tags_integer(&item, NBT_SHORT, "Damage", 0);
        tags_integer(&item, NBT_BYTE, "WasPickedUp", 0);
    }
    if (enchanted && bedrock)
        tags_nest(&item, NBT_COMPOUND, "tag", bedrock_enchantment(lowering, member));
    else if (enchanted)
        add_java_enchantment(&item, member, strcmp(id, "minecraft:enchanted_book") == 0);
    return item;
}

static TagList recipe_of(VoxelLowering *lowering, const Member *trade, unsigned tier) {
    bool bedrock = tags_for_bedrock(lowering);
    TagList recipe = {.lowering = lowering};
    tags_nest(&recipe, NBT_COMPOUND, bedrock ? "buyA" : "buy",
              tags_of_item(lowering, trade, ARG_BUY, member_number(trade, ARG_COUNT)));
    if (bedrock) {
        tags_integer(&recipe, NBT_INT, "buyCountA", member_number(trade, ARG_COUNT));
        tags_integer(&recipe, NBT_INT, "buyCountB", 0);
    }
    tags_nest(&recipe, NBT_COMPOUND, "sell",
              tags_of_item(lowering, trade, ARG_SELL, member_number(trade, ARG_SELL_COUNT)));
    tags_integer(&recipe, NBT_INT, "uses", 0);
    tags_integer(&recipe, NBT_INT, "maxUses", 12);
    tags_integer(&recipe, NBT_BYTE, "rewardExp", 1);
    if (bedrock)
        tags_integer(&recipe, NBT_INT, "tier", tier);
    tags_integer(&recipe, NBT_INT, bedrock ? "traderExp" : "xp", 1);
    tags_float(&recipe, bedrock ? "priceMultiplierA" : "priceMultiplier", 0.05);
    if (bedrock)
        tags_float(&recipe, "priceMultiplierB", 0);
    else
        tags_integer(&recipe, NBT_INT, "specialPrice", 0);
    tags_integer(&recipe, NBT_INT, "demand", 0);
    return recipe;
}

static const char *word_of(const Member *member, ArgKey key) {
    return member_rule(member, key)->words[member_choice(member, key)];
}

static void add_villager(TagList *data, const Figure *figure) {
    static const int experience[] = {1, 10, 70, 150, 250};
    VoxelLowering *lowering = data->lowering;
    const Member *member = figure->member;
    unsigned tier = member_choice(member, ARG_LEVEL);
    TagList identity = {.lowering = lowering}, recipes = identity;
    if (tags_for_bedrock(lowering)) {
        tags_integer(data, NBT_INT, "Variant", member_choice(member, ARG_PROFESSION));
        tags_string(data, "PreferredProfession", word_of(member, ARG_PROFESSION));
        tags_integer(data, NBT_INT, "TradeTier", tier);
        tags_integer(data, NBT_INT, "TradeExperience", experience[tier]);
    } else {
        tags_string(&identity, "type", "minecraft:plains");
        tags_string(&identity, "profession",
                    str_format(lowering->arena, BLOCK_NAMESPACE "%s", word_of(member, ARG_PROFESSION)));
        tags_integer(&identity, NBT_INT, "level", tier + 1);
        tags_nest(data, NBT_COMPOUND, "VillagerData", identity);
        tags_integer(data, NBT_INT, "Xp", experience[tier]);
    }
    FOR_EACH (const Member *const, trade, figure->trades)
        tags_nest(&recipes, NBT_COMPOUND, "", recipe_of(lowering, *trade, tier));
    if (figure->trades.count)
        tags_nest(data, NBT_COMPOUND, "Offers", tags_around(NBT_LIST, "Recipes", recipes));
}

static void add_floats(TagList *data, const char *name, size_t count, const double *values) {
    TagList list = {.lowering = data->lowering};
    for (size_t i = 0; i < count; i++)
        tags_float(&list, "", values[i]);
    tags_nest(data, NBT_LIST, name, list);
}

static TagList palette_entry(VoxelLowering *lowering, const GameBlock *block) {
    bool short_keys = lowering->blocks.target->number >= JAVA_SHORT_PALETTE_KEYS;
    TagList entry = {.lowering = lowering}, states = entry;
    tags_string(&entry, short_keys ? "id" : "Name", str_copy(lowering->arena, block_full_id(block)));
    FOR_EACH (const BlockState, state, block->states)
        tags_add(&states, (NbtTag){NBT_STRING, state->name, {.text = state->value}});
    if (block->states.count)
        tags_nest(&entry, NBT_COMPOUND, short_keys ? "properties" : "Properties", states);
    return entry;
}

static void add_display(TagList *data, const Figure *figure) {
    VoxelLowering *lowering = data->lowering;
    const Member *settings = figure->settings;
    const MemberArg *given = member_usable(settings, ARG_SCALE);
    double scale = !given ? 1 : given->value.kind == LITERAL_INT ? (double)given->value.number : given->value.real;
    tags_string(data, "billboard", settings->kind == MEMBER_TEXT_DISPLAY ? word_of(settings, ARG_BILLBOARD) : "fixed");
    TagList transformation = {.lowering = lowering};
    add_floats(&transformation, "left_rotation", 4, (double[]){0, 0, 0, 1});
    add_floats(&transformation, "right_rotation", 4, (double[]){0, 0, 0, 1});
    add_floats(&transformation, "translation", 3, (double[]){0, 0, 0});
    add_floats(&transformation, "scale", 3, (double[]){scale, scale, scale});
    tags_nest(data, NBT_COMPOUND, "transformation", transformation);
    if (settings->kind == MEMBER_TEXT_DISPLAY)
        tags_string(data, "text", tags_java_text(lowering, tags_joined_lines(lowering, figure->member, ARG_TEXT)));
    else if (figure->block)
        tags_nest(data, NBT_COMPOUND, "block_state", palette_entry(lowering, figure->block));
    else
        tags_nest(data, NBT_COMPOUND, "item", tags_of_item(lowering, figure->member, ARG_ITEM, 1));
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

static void add_hanging(TagList *data, const Figure *figure) {
    VoxelLowering *lowering = data->lowering;
    bool bedrock = tags_for_bedrock(lowering);
    if (figure->painting) {
        tags_string(data, bedrock ? "Motive" : "variant",
                    bedrock ? motive_of(lowering->arena, figure->painting)
                            : id_of(lowering, figure->member, ARG_VARIANT));
        tags_integer(data, NBT_BYTE, bedrock ? "Direction" : "facing", face_turns(figure->facing));
        return;
    }
    tags_integer(data, NBT_BYTE, "Facing", figure->facing);
    if (member_usable(figure->member, ARG_ITEM))
        tags_nest(data, NBT_COMPOUND, "Item", tags_of_item(lowering, figure->member, ARG_ITEM, 1));
}

static const char *entity_id(VoxelLowering *lowering, const Member *settings) {
    if (settings->kind == MEMBER_SPAWN)
        return id_of(lowering, settings, ARG_TYPE);
    if (settings->kind == MEMBER_VILLAGER && tags_for_bedrock(lowering))
        return "minecraft:villager_v2";
    return str_format(lowering->arena, BLOCK_NAMESPACE "%s%s", member_number(settings, ARG_GLOWING) ? "glow_" : "",
                      settings->keyword->text);
}

static void add_definitions(TagList *data, const char *id, const Member *member) {
    Arena *arena = data->lowering->arena;
    TagList definitions = {.lowering = data->lowering};
    tags_string(&definitions, "", str_format(arena, "+%s", id));
    if (member_choice(member, ARG_PROFESSION))
        tags_string(&definitions, "", str_format(arena, "+%s", word_of(member, ARG_PROFESSION)));
    tags_nest(data, NBT_LIST, "definitions", definitions);
}

Entity figure_entity(VoxelLowering *lowering, const Figure *figure, uint32_t number) {
    static const double hanging_inset = 15.0 / 32;
    MemberKind kind = figure->settings->kind;
    bool hangs = kind == MEMBER_PAINTING || kind == MEMBER_ITEM_FRAME, bedrock = tags_for_bedrock(lowering);
    const char *id = entity_id(lowering, figure->settings);
    TagList data = {.lowering = lowering};
    if (!hangs || bedrock)
        add_floats(&data, "Rotation", 2, (double[]){90.0 * face_turns(figure->facing), 0});
    if (bedrock) {
        add_floats(&data, "Motion", 3, (double[]){0, 0, 0});
        tags_integer(&data, NBT_LONG, "UniqueID", number);
    }
    if (hangs)
        add_hanging(&data, figure);
    else if (kind == MEMBER_VILLAGER)
        add_villager(&data, figure);
    else if (kind >= MEMBER_TEXT_DISPLAY)
        add_display(&data, figure);
    if (bedrock)
        add_definitions(&data, id, figure->member);
    Point back = point_moved((Point){0}, figure->facing, hangs ? -1 : 0);
    Entity entity = {.x = (double)figure->at.x + 0.5 + (double)back.x * hanging_inset,
                     .y = (double)figure->at.y + (hangs ? 0.5 : 0) + (double)back.y * hanging_inset,
                     .z = (double)figure->at.z + 0.5 + (double)back.z * hanging_inset,
                     .id = str_from(id)};
    entity.data = tags_finish(&data, figure->member, &entity.id);
    return entity;
}
