#include "backends/minecraft/formats/bedrock_blocks.h"

#include "ir/voxels/tag.h"
#include "support/text/number.h"

static int64_t number_in(Str digits) {
    uint64_t value = 0;
    return number_read_digits(digits, INT32_MAX, &value) ? (int64_t)value : 0;
}

NbtTags bedrock_block_tags(Arena *arena, const BedrockBlock *block, const GameTarget *target) {
    TagTree states = {.arena = arena};
    FOR_EACH (const BedrockState, state, block->states) {
        const char *name = str_copy(arena, state->name);
        if (state->type == BEDROCK_STRING)
            tree_string(&states, name, state->value);
        else
            tree_integer(&states, state->type == BEDROCK_BYTE ? NBT_BYTE : NBT_INT, name, number_in(state->value));
    }
    TagTree entry = {.arena = arena};
    tree_string(&entry, "name", str_from(str_format(arena, BLOCK_NAMESPACE "%.*s", STR_ARG(block->id))));
    tree_branch(&entry, NBT_COMPOUND, "states", states.tags);
    tree_integer(&entry, NBT_INT, "version", target->number);
    return entry.tags;
}

/* The index of the word that a name starts with. */
static int64_t prefix_number(Str name, const char *const *words) {
    for (int64_t i = 0; words[i]; i++)
        if (str_starts_with(name, words[i]))
            return i;
    return 0;
}

static int64_t dye_of(const GameBlock *block) {
    static const char *const dyes[] = {"white", "orange", "magenta",    "light_blue", "yellow", "lime",
                                       "pink",  "gray",   "light_gray", "cyan",       "purple", "blue",
                                       "brown", "green",  "red",        "black",      NULL};
    return prefix_number(block->id, dyes);
}

typedef struct Cell {
    const GameTarget *target;
    const Structure *structure;
    Point at;
    const GameBlock *block;
} Cell;

/* Each of these adds the block entity's tags. One that adds none is not wanted. */

static void add_bed(TagTree *data, const Cell *cell) {
    tree_integer(data, NBT_BYTE, "color", dye_of(cell->block));
}

/* Banners count the dyes from black. */
static void add_banner(TagTree *data, const Cell *cell) {
    tree_integer(data, NBT_INT, "Base", 15 - dye_of(cell->block));
    tree_integer(data, NBT_INT, "Type", 0);
}

static void add_note(TagTree *data, const Cell *cell) {
    tree_integer(data, NBT_BYTE, "note", number_in(block_state(cell->block, "note")));
}

static void add_head(TagTree *data, const Cell *cell) {
    static const char *const kinds[] = {"skeleton", "wither", "zombie", "player", "creeper", "dragon", "piglin", NULL};
    tree_integer(data, NBT_BYTE, "SkullType", prefix_number(cell->block->id, kinds));
    tree_float(data, "Rotation", 22.5 * (double)number_in(block_state(cell->block, "rotation")));
}

static void add_plant(TagTree *data, const Cell *cell) {
    Str name = str_slice(cell->block->id, strlen("potted_"), cell->block->id.length);
    if (str_ends_with(name, "azalea_bush"))
        name.length -= strlen("_bush");
    BedrockBlock plant = spelling_for_bedrock(data->arena, cell->target, name, (BlockStates){0}, true);
    tree_branch(data, NBT_COMPOUND, "PlantBlock", bedrock_block_tags(data->arena, &plant, cell->target));
}

static void add_chest_pair(TagTree *data, const Cell *cell) {
    Point other;
    if (!structure_other_half(cell->structure, cell->at, &other))
        return;
    tree_integer(data, NBT_BYTE, "pairlead", str_is(block_state(cell->block, "type"), "right"));
    tree_integer(data, NBT_INT, "pairx", other.x);
    tree_integer(data, NBT_INT, "pairz", other.z);
}

typedef struct EntityKind {
    const char *id;
    void (*add)(TagTree *data, const Cell *cell);
} EntityKind;

/* Under the old rules, a head that writes no state is the bare block that it has always been. */
static EntityKind entity_kind_of(const GameBlock *block) {
    Str id = block->id;
    bool is_head = str_ends_with(id, "_skull") || (str_ends_with(id, "_head") && !str_is(id, "piston_head"));
    if (str_ends_with(id, "_bed"))
        return (EntityKind){"Bed", add_bed};
    if (str_ends_with(id, "_banner") && !str_equal(id, block->bedrock->id))
        return (EntityKind){"Banner", add_banner};
    if (str_starts_with(id, "potted_"))
        return (EntityKind){"FlowerPot", add_plant};
    if (is_head && block->bedrock->states.count + block->states.count > 0)
        return (EntityKind){"Skull", add_head};
    if (number_in(block_state(block, "note")) > 0)
        return (EntityKind){"Music", add_note};
    return block_is_half_a_chest(block) ? (EntityKind){"Chest", add_chest_pair} : (EntityKind){0};
}

bool bedrock_block_needs_entity(const GameBlock *block) {
    return entity_kind_of(block).id != NULL;
}

BlockEntity bedrock_block_entity(Arena *arena, const GameTarget *target, const Structure *structure, Point at) {
    Cell cell = {target, structure, at, structure_block(structure, at)};
    EntityKind kind = entity_kind_of(cell.block);
    TagTree data = {.arena = arena};
    if (kind.id)
        kind.add(&data, &cell);
    return (BlockEntity){.at = at, .id = str_from(kind.id && data.tags.count ? kind.id : ""), .data = data.tags};
}
