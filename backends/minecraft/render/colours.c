/* The colour of a block, from the words in its name. */
#include "backends/minecraft/render/look.h"

typedef struct Tint {
    const char *words;
    uint32_t colour;
} Tint;

static const Tint dyes[] = {
    {"white", 0xE9ECEC}, {"light_gray", 0x96968E}, {"gray", 0x484D51},    {"black", 0x222228},
    {"brown", 0x74492A}, {"red", 0xA42B25},        {"orange", 0xEE7A1A},  {"yellow", 0xF5C62D},
    {"lime", 0x72B71F},  {"green", 0x566F20},      {"cyan", 0x178A91},    {"light_blue", 0x41ADD8},
    {"blue", 0x373C9E},  {"purple", 0x7A2DAB},     {"magenta", 0xBC47B2}, {"pink", 0xEB90AD},
};

/* The first row that has one of its words in the id wins, so the particular comes before the general. */
static const Tint materials[] = {
    {"leaves vine azalea fern cactus kelp bush sapling", 0x4C8637},
    {"tinted_glass", 0x453A52},
    {"glass", 0xA6DCF0},
    {"dark_oak darkoak", 0x4F3620},
    {"pale_oak", 0xE2D8D2},
    {"spruce barrel", 0x785836},
    {"birch", 0xCDBB80},
    {"jungle", 0xA87853},
    {"acacia", 0xAF5E34},
    {"mangrove", 0x7A3832},
    {"cherry", 0xE2B3AD},
    {"bamboo hay_block sponge", 0xC4AE45},
    {"crimson nether_wart", 0x6E324A},
    {"warped", 0x2F6F68},
    {"oak wooden chest bookshelf crafting_table lectern ladder composter note_block daylight", 0xB08D57},
    {"sea_lantern", 0xC0DCD2},
    {"lantern glowstone torch shroomlight lamp froglight campfire", 0xF3C160},
    {"red_sand", 0xBA6524},
    {"soul_s", 0x52402F},
    {"sand end_stone end_brick bone_block", 0xDCD0A0},
    {"red_nether netherrack redstone", 0x7E211C},
    {"nether_brick", 0x371C21},
    {"blackstone obsidian coal_block netherite sculk", 0x322C35},
    {"deepslate basalt cauldron anvil chain", 0x515156},
    {"mossy", 0x718063},
    {"moss grass_block", 0x6A9A40},
    {"mud_brick packed_mud", 0x8C6B50},
    {"path", 0x9A7F45},
    {"dirt podzol farmland mud", 0x82603F},
    {"dark_prismarine", 0x365D4D},
    {"prismarine oxidized", 0x5BA390},
    {"weathered", 0x6E9A70},
    {"exposed granite", 0xA07A66},
    {"copper pumpkin resin", 0xC66F47},
    {"quartz calcite snow diorite", 0xE6E3DD},
    {"purpur amethyst", 0xA67BB0},
    {"terracotta hardened_clay", 0x985E44},
    {"tuff", 0x6D6F67},
    {"gravel", 0x948B86},
    {"smooth_stone clay", 0xA2A4A8},
    {"stone andesite furnace bedrock _ore", 0x888888},
    {"brick", 0x9E5745},
    {"iron", 0xCFCFD0},
    {"gold honey", 0xF3CE40},
    {"diamond", 0x64E3DC},
    {"emerald slime melon", 0x48BE5A},
    {"bell", 0xF3CE40},
    {"lever repeater comparator observer dispenser piston", 0x7D7D7D},
    {"lapis water", 0x3560C4},
    {"lava magma", 0xDE6218},
    {"ice", 0x98BAF5},
};

static bool has_word(const char *id, const char *words) {
    for (Str rest = str_from(words); rest.length;) {
        Str word = str_cut(&rest, ' ');
        for (const char *at = id; *at; at++)
            if (strncmp(at, word.data, word.length) == 0)
                return true;
    }
    return false;
}

static uint32_t halfway(uint32_t a, uint32_t b) {
    return (a >> 1 & 0x7F7F7F) + (b >> 1 & 0x7F7F7F);
}

uint32_t look_colour(const char *id) {
    bool dyed = has_word(id, "wool carpet concrete terracotta stained_glass _bed banner candle shulker_box");
    for (size_t i = 0; dyed && i < COUNT_OF(dyes); i++)
        if (str_starts_with(str_from(id), dyes[i].words))
            return has_word(id, "terracotta") ? halfway(dyes[i].colour, 0xA8806A) : dyes[i].colour;
    for (size_t i = 0; i < COUNT_OF(materials); i++)
        if (has_word(id, materials[i].words))
            return materials[i].colour;

    /* Anything else gets a muted colour of its own, so that two such blocks can be told apart. */
    return halfway((uint32_t)str_hash(str_from(id)) & 0xFFFFFF, 0x999999);
}

Pattern look_pattern(const char *id) {
    static const struct {
        const char *words;
        Pattern pattern;
    } rules[] = {
        {"glass", PATTERN_GLASS},
        {"_bars", PATTERN_BARS},
        {"brick tile", PATTERN_BRICKS},
        {"cobble gravel leaves _ore", PATTERN_RUBBLE},
        {"_log _wood _stem hyphae pillar hay_block", PATTERN_BARK},
        {"oak spruce birch jungle acacia mangrove cherry bamboo crimson warped wooden", PATTERN_PLANKS},
        {"concrete smooth polished quartz iron gold diamond", PATTERN_SMOOTH},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (has_word(id, rules[i].words))
            return rules[i].pattern;
    return PATTERN_GRAIN;
}
