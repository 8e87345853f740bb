/* Bedrock's `.mcstructure`: two layers of palette indices, of which the second, for water in blocks, is empty. */
#include "backends/minecraft/formats/formats.h"
#include "backends/minecraft/formats/nbt.h"
#include "ir/voxels/spelling.h"

enum { INT_SIZE = 4 };

/* z varies fastest, then y, then x. */
static void write_indices(const Structure *structure, Sink *out) {
    for (int64_t x = 0; x < structure->size.x; x++) {
        for (int64_t y = 0; y < structure->size.y; y++) {
            const uint16_t *cells = structure->cells + structure_index(structure, (Point){x, y, 0});
            size_t bytes = (size_t)structure->size.z * INT_SIZE;
            char *at = memset(buf_reserve(&out->buf, bytes), 0, bytes);
            for (int64_t z = 0; z < structure->size.z; z++, at += INT_SIZE) {
                uint16_t index = cells[z * structure->size.x];
                at[0] = (char)index;
                at[1] = (char)(index >> 8);
            }
            out->buf.length += bytes;
            sink_spill(out);
        }
    }
}

/* -1 for each cell. */
static void write_empty_layer(size_t volume, Sink *out) {
    for (size_t left = volume * INT_SIZE; left > 0; sink_spill(out)) {
        size_t bytes = MIN(left, SINK_BATCH);
        buf_repeat(&out->buf, '\xff', bytes);
        left -= bytes;
    }
}

static void write_block(Nbt nbt, const GameBlock *block, const GameTarget *target) {
    BedrockBlock spelt = spelling_bedrock_block(block);
    nbt_string(nbt, "name", str_from(str_format(nbt.out->arena, BLOCK_NAMESPACE "%.*s", STR_ARG(spelt.id))));
    nbt_open(nbt, "states");
    for (const BedrockState *state = spelt.states; state < spelt.states + spelt.state_count; state++) {
        if (state->type == BEDROCK_STRING)
            nbt_string(nbt, state->name, state->text);
        else
            nbt_integer(nbt, state->type == BEDROCK_BYTE ? NBT_BYTE : NBT_INT, state->name, state->number);
    }
    nbt_close(nbt);
    nbt_integer(nbt, NBT_INT, "version", target->number);
    nbt_close(nbt);
}

/* Each is named by its cell's place among the indices. */
static void write_block_entities(Nbt nbt, const Structure *structure) {
    nbt_open(nbt, "block_position_data");
    FOR_EACH (const BlockEntity, entity, structure->block_entities) {
        int64_t index = (entity->at.x * structure->size.y + entity->at.y) * structure->size.z + entity->at.z;
        nbt_open(nbt, str_format(nbt.out->arena, "%lld", (long long)index));
        nbt_open(nbt, "block_entity_data");
        nbt_block_entity(nbt, entity);
        nbt_close(nbt);
        nbt_close(nbt);
    }
    nbt_close(nbt);
}

static void write_palette(Nbt nbt, const Contents *contents) {
    nbt_open(nbt, "palette");
    nbt_open(nbt, "default");
    nbt_list(nbt, "block_palette", NBT_COMPOUND, contents->whole->palette.count);
    FOR_EACH (const GameBlock *const, block, contents->whole->palette)
        write_block(nbt, *block, contents->target);
    write_block_entities(nbt, contents->whole);
    nbt_close(nbt);
    nbt_close(nbt);
}

static void write_file(const Contents *contents, Sink *out) {
    size_t volume = structure_volume(contents->whole);
    Nbt nbt = {.out = &out->buf, .little_endian = true};
    nbt_open(nbt, "");
    nbt_integer(nbt, NBT_INT, "format_version", 1);
    nbt_triple(nbt, "size", contents->whole->size);
    nbt_open(nbt, "structure");
    nbt_list(nbt, "block_indices", NBT_LIST, 2);
    nbt_list_start(nbt, NBT_INT, volume);
    write_indices(contents->whole, out);
    nbt_list_start(nbt, NBT_INT, volume);
    write_empty_layer(volume, out);
    nbt_entities(nbt, "entities", "identifier", NBT_FLOAT, contents->whole);
    write_palette(nbt, contents);
    nbt_close(nbt);
    nbt_triple(nbt, "structure_world_origin", (Point){0, 0, 0});
    nbt_close(nbt);
}

const StructureFormat format_bedrock = {
    .name = "mcstructure", .edition = EDITION_BEDROCK, .longest_side = INT32_MAX, .write = write_file};
