/* Bedrock's `.mcstructure`, whose blocks are read back into Java's terms. ../formats/bedrock.c describes it. */
#include "backends/minecraft/reading/reader.h"
#include "ir/voxels/spelling.h"
#include "support/buf.h"
#include "support/tables/minecraft/blocks.h"

#include <inttypes.h>

/* Finding the block nearest to an entry is a search. Entries that the game has are few; these are all the others. */
enum { STRANGE_ENTRY_LIMIT = 1024, MOST_STATES = 32 };

typedef VEC(BedrockBlock) Entries;

static BedrockBlock entry_of(Arena *arena, NbtValue compound) {
    BedrockBlock entry = {.id = reader_bare_id(nbt_as_text(nbt_child(compound, "name")))};
    for (NbtCursor it = nbt_children(nbt_child(compound, "states"));
         entry.states.count < MOST_STATES && nbt_next(&it);) {
        Str value = it.value.type == NBT_STRING ? nbt_as_text(it.value)
                                                : str_from(str_format(arena, "%" PRId64, nbt_as_integer(it.value, -1)));
        VEC_PUSH(arena, &entry.states, (BedrockState){.name = it.name, .value = value});
    }
    return entry;
}

static bool is_exactly(const GameBlock *block, const BedrockBlock *entry) {
    uint32_t agreeing = 0;
    FOR_EACH (const BedrockState, ours, block->bedrock->states) {
        bool found = false;
        FOR_EACH (const BedrockState, theirs, entry->states)
            found |= str_equal(ours->name, theirs->name) && str_equal(ours->value, theirs->value);
        agreeing += found;
    }
    return agreeing == entry->states.count;
}

/* The palette as one target understands it. */
typedef struct Reading {
    BlockSet blocks;
    const GameBlock **found; /* for each entry; NULL where the target has no such id */
    uint32_t strange;        /* how many different entries it has not, or not exactly */
} Reading;

static Name key_of(Arena *arena, Interner *keys, const BedrockBlock *entry) {
    Buf key = {.arena = arena};
    buf_add(&key, entry->id);
    FOR_EACH (const BedrockState, state, entry->states)
        buf_printf(&key, ",%.*s=%.*s", STR_ARG(state->name), STR_ARG(state->value));
    return intern(arena, keys, buf_str(&key));
}

static Reading read_as(Arena *arena, const GameTarget *target, Entries entries) {
    Reading reading = {
        {.arena = arena, .target = target, .all_states = true}, NEW_ARRAY(arena, const GameBlock *, entries.count), 0};
    Interner keys = {0};
    VEC(const GameBlock *) distinct = {0};
    for (uint32_t i = 0; i < entries.count && reading.strange <= STRANGE_ENTRY_LIMIT; i++) {
        uint32_t key = key_of(arena, &keys, &entries.items[i])->id;
        if (key == distinct.count) {
            const GameBlock *block = spelling_from_bedrock(&reading.blocks, &entries.items[i]);
            reading.strange += !block || !is_exactly(block, &entries.items[i]);
            VEC_PUSH(arena, &distinct, block);
        }
        reading.found[i] = key < distinct.count ? distinct.items[key] : NULL;
    }
    return reading;
}

/* Targets may share a block version. The later is then taken only if it knows more of the entries. */
static Reading best_reading(Arena *arena, const GameTarget *stamp, Entries entries) {
    Reading best = read_as(arena, stamp, entries);
    for (const GameTarget *later = stamp + 1;
         best.strange && later <= target_newest(EDITION_BEDROCK, true) && later->number == stamp->number; later++) {
        Reading other = read_as(arena, later, entries);
        best = other.strange < best.strange ? other : best;
    }
    return best;
}

static const char *read_palette(StoredReader *reader, NbtValue palette, Point size) {
    if (nbt_length(palette) > STRUCTURE_BLOCK_LIMIT)
        return reader_too_many_blocks(reader);
    Entries entries = {0};
    int64_t version = 1;
    for (NbtCursor it = nbt_children(palette); nbt_next(&it);) {
        VEC_PUSH(reader->arena, &entries, entry_of(reader->arena, it.value));
        version = MAX(version, nbt_as_integer(nbt_child(it.value, "version"), 0));
    }
    const char *problem = reader_set_stamp(reader, EDITION_BEDROCK, version);
    if (problem)
        return problem;
    Reading reading = best_reading(reader->arena, reader->file->stamp, entries);
    if (reading.strange > STRANGE_ENTRY_LIMIT)
        return str_format(reader->arena, "more than %d of its blocks are not the game's", STRANGE_ENTRY_LIMIT);
    reader->file->blocks = reading.blocks;
    reader->file->stamp = reading.blocks.target;
    problem = reader_add_region(reader, STR(""), (Point){0}, size);
    for (uint32_t i = 0; !problem && i < entries.count; i++) {
        const GameBlock *block = reading.found[i];
        if (block && !is_exactly(block, &entries.items[i]))
            reader_note_inexact(reader, entries.items[i].id);
        problem = reader_add_entry(reader, block ? block : reader_unknown_block(reader, entries.items[i].id));
    }
    return problem;
}

/* The block with `waterlogged=true`, or itself if it has no such state. */
static const GameBlock *waterlogged(BlockSet *set, const GameBlock *block) {
    if (!block_property(set->target, block->id, STR("waterlogged"), &(BlockProperty){0}))
        return block;
    BlockStates states = states_copy(set->arena, block->states);
    states_set(set->arena, &states, (BlockState){STR("waterlogged"), STR("true")});
    return block_get(set, block->id, states.items, states.count);
}

/* `wet` remembers what each block becomes in water. */
static const char *add_second_layer(StoredReader *reader, Map *wet, size_t cell, int64_t entry) {
    const GameBlock *block = reader->structure->palette.items[reader->structure->cells[cell]];
    const GameBlock *second = entry >= 0 && entry < reader->entries.count ? reader->entries.items[entry] : NULL;
    if (!second || str_is(second->id, "air"))
        return NULL;
    if (!map_get(wet, block->number))
        map_put(reader->arena, wet, block->number, waterlogged(&reader->file->blocks, block));
    if (str_is(second->id, "water"))
        block = map_get(wet, block->number);
    reader->file->lost[LOSS_WATER] |= !block->bedrock->holds_water;
    return reader_put(reader, cell, block);
}

/* z varies fastest, then y, then x. */
static const char *read_layers(StoredReader *reader, NbtValue layers) {
    NbtCursor layer = nbt_children(layers);
    NbtCursor first = nbt_children(nbt_next(&layer) ? layer.value : (NbtValue){0});
    NbtCursor second = nbt_children(nbt_next(&layer) ? layer.value : (NbtValue){0});
    Point size = reader->structure->size;
    if (first.left != structure_volume(reader->structure))
        return "it is damaged: it has not as many cells as its size needs";
    Map wet = {0};
    const char *problem = NULL;
    for (int64_t i = 0; !problem && nbt_next(&first); i++) {
        size_t cell = structure_index(reader->structure, (Point){i / size.z / size.y, i / size.z % size.y, i % size.z});
        int64_t entry = nbt_as_integer(first.value, INT32_MAX);
        problem = entry == -1 ? reader_put(reader, cell, NULL) : reader_put_entry(reader, cell, entry);
        if (!problem && nbt_next(&second))
            problem = add_second_layer(reader, &wet, cell, nbt_as_integer(second.value, -1));
    }
    return problem;
}

const char *read_bedrock_structure(StoredReader *reader, NbtValue root) {
    Point size;
    NbtValue structure = nbt_child(root, "structure");
    if (!reader_triple(nbt_child(root, "size"), &size) || structure.type != NBT_COMPOUND)
        return "it is not a Bedrock structure: it lacks `size` or `structure`";
    NbtValue palettes = nbt_child(structure, "palette"), palette = nbt_child(palettes, "default");
    for (NbtCursor it = nbt_children(palettes); nbt_next(&it);)
        reader->file->lost[LOSS_PALETTES] |= !str_is(it.name, "default");
    NbtCursor data = nbt_children(nbt_child(palette, "block_position_data"));
    reader->file->lost[LOSS_BLOCK_ENTITIES] = nbt_next(&data);
    reader->file->lost[LOSS_ENTITIES] = nbt_length(nbt_child(structure, "entities")) > 0;
    const char *problem = read_palette(reader, nbt_child(palette, "block_palette"), size);
    return problem ? problem : read_layers(reader, nbt_child(structure, "block_indices"));
}
