/* WorldEdit's `.schem`: a Sponge schematic of version 2. */
#include "backends/minecraft/encoding/nbt.h"
#include "backends/minecraft/formats/formats.h"
#include "support/tables/minecraft/blocks.h"
#include "support/wire.h"

/* Readers disagree about what a state that is left out means, so every state is written. */
static const GameBlock *with_all_states(BlockSet *set, const GameBlock *block, const GameTarget *target) {
    Str properties;
    blocks_properties(target, block->id, &properties);
    BlockStates states = {0};
    for (BlockProperty property; blocks_next_property(&properties, &property);) {
        Str given = states_value(block->states, property.name);
        VEC_PUSH(set->arena, &states, (BlockState){property.name, given.length ? given : property.usual});
    }
    return block_get(set, block->id, states.items, states.count);
}

/* Returns the index written for each of our own. Two of ours are one there if they differ only in saying a default. */
static const uint32_t *write_palette(Nbt nbt, const Contents *contents) {
    const Structure *structure = contents->whole;
    BlockSet full = {.arena = nbt.out->arena};
    uint32_t *indices = NEW_ARRAY(full.arena, uint32_t, structure->palette.count);
    for (uint32_t i = 0; i < structure->palette.count; i++)
        indices[i] = with_all_states(&full, structure->palette.items[i], contents->target)->number;
    nbt_integer(nbt, NBT_INT, "PaletteMax", full.blocks.count);
    nbt_open(nbt, "Palette");
    FOR_EACH (const GameBlock *const, block, full.blocks)
        nbt_integer(nbt, NBT_INT, (*block)->text->text, (*block)->number);
    nbt_close(nbt);
    return indices;
}

/* Each index is a LEB128 number, and the array's length comes before them. */
static void write_cells(Nbt nbt, const Structure *structure, const uint32_t *indices, Sink *out) {
    const uint64_t *counts = structure_count(out->buf.arena, structure);
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < structure->palette.count; i++)
        bytes += counts[i] * (1U + (indices[i] >= 1 << 7) + (indices[i] >= 1 << 14));
    nbt_tag(nbt, NBT_BYTE_ARRAY, STR("BlockData"));
    nbt_number(nbt, bytes, 4);
    size_t volume = structure_volume(structure);
    for (size_t i = 0; i < volume; i++) {
        wire_add_number(&out->buf, indices[structure_cell(structure, i)]);
        sink_spill(out);
    }
}

static void write_block_entities(Nbt nbt, const Structure *structure) {
    nbt_list(nbt, "BlockEntities", NBT_COMPOUND, structure->block_entities.count);
    FOR_EACH (const BlockEntity, entity, structure->block_entities) {
        const int64_t position[] = {entity->at.x, entity->at.y, entity->at.z};
        nbt_string(nbt, "Id", entity->id);
        nbt_tag(nbt, NBT_INT_ARRAY, STR("Pos"));
        nbt_number(nbt, COUNT_OF(position), 4);
        for (size_t i = 0; i < COUNT_OF(position); i++)
            nbt_number(nbt, (uint64_t)position[i], 4);
        nbt_tags(nbt, entity->data);
        nbt_close(nbt);
    }
}

static void write_file(const Contents *contents, Sink *out) {
    const Structure *structure = contents->whole;
    Nbt nbt = {.out = &out->buf};
    nbt_open(nbt, "Schematic");
    nbt_integer(nbt, NBT_INT, "Version", 2);
    nbt_integer(nbt, NBT_INT, "DataVersion", contents->target->number);
    nbt_integer(nbt, NBT_SHORT, "Width", structure->size.x);
    nbt_integer(nbt, NBT_SHORT, "Height", structure->size.y);
    nbt_integer(nbt, NBT_SHORT, "Length", structure->size.z);
    nbt_open(nbt, "Metadata");
    nbt_integer(nbt, NBT_INT, "WEOffsetX", 0);
    nbt_integer(nbt, NBT_INT, "WEOffsetY", 0);
    nbt_integer(nbt, NBT_INT, "WEOffsetZ", 0);
    nbt_close(nbt);
    write_cells(nbt, structure, write_palette(nbt, contents), out);
    write_block_entities(nbt, structure);
    if (structure->entities.count)
        nbt_entities(nbt, "Entities", "Id", NBT_DOUBLE, structure);
    nbt_close(nbt);
}

const StructureFormat format_sponge = {
    .name = "schem", .edition = EDITION_JAVA, .compressed = true, .longest_side = UINT16_MAX, .write = write_file};
