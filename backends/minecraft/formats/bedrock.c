/* Bedrock's `.mcstructure`: two layers of palette indices, of which the second is for the water in blocks. */
#include "backends/minecraft/encoding/nbt.h"
#include "backends/minecraft/formats/bedrock_blocks.h"
#include "backends/minecraft/formats/formats.h"
#include "ir/voxels/tag.h"

enum { INT_SIZE = 4, NO_BLOCK = -1 };

/* The file's palette, and for each entry of the structure's, what its cells have in each layer. */
typedef struct Palette {
    const GameTarget *target;
    Buf entries; /* encoded */
    uint32_t count;
    Interner distinct;
    Map indices; /* by the id in `distinct` */
    int32_t *layers[2];
} Palette;

/* Blocks that come out equal share an entry, but the old rules promise one for each. */
static int32_t add_entry(Palette *palette, const BedrockBlock *block) {
    Arena *arena = palette->entries.arena;
    Buf entry = {.arena = arena};
    nbt_tags((Nbt){&entry, true}, bedrock_block_tags(arena, block, palette->target));
    nbt_close((Nbt){&entry, true});
    uint32_t id = intern(arena, &palette->distinct, buf_str(&entry))->id;
    if (!block->complete || map_get_index(&palette->indices, id) == NO_INDEX) {
        map_put_index(arena, &palette->indices, id, palette->count++);
        buf_add(&palette->entries, buf_str(&entry));
    }
    return (int32_t)map_get_index(&palette->indices, id);
}

static Palette palette_of(Arena *arena, const Structure *structure, const GameTarget *target) {
    uint32_t count = structure->palette.count;
    Palette palette = {.target = target,
                       .entries.arena = arena,
                       .layers = {NEW_ARRAY(arena, int32_t, count), NEW_ARRAY(arena, int32_t, count)}};
    for (uint32_t i = 0; i < count; i++)
        palette.layers[0][i] = add_entry(&palette, structure->palette.items[i]->bedrock);
    BedrockBlock water = spelling_for_bedrock(arena, target, STR("water"), (BlockStates){0}, true);
    for (uint32_t i = 0; i < count; i++)
        palette.layers[1][i] =
            structure->palette.items[i]->bedrock->holds_water ? add_entry(&palette, &water) : NO_BLOCK;
    return palette;
}

/* z varies fastest, then y, then x. */
static void write_layer(const Structure *structure, const int32_t *indices, Sink *out) {
    nbt_list_start((Nbt){&out->buf, true}, NBT_INT, structure_volume(structure));
    size_t bytes = (size_t)structure->size.z * INT_SIZE;
    for (int64_t x = 0; x < structure->size.x; x++) {
        for (int64_t y = 0; y < structure->size.y; y++) {
            size_t cell = structure_index(structure, (Point){x, y, 0});
            char *at = buf_reserve(&out->buf, bytes);
            for (const char *end = at + bytes; at < end; at += INT_SIZE, cell += (size_t)structure->size.x) {
                uint32_t index =
                    structure_leaves_out(structure, cell) ? NO_BLOCK : indices[structure_cell(structure, cell)];
                for (int i = 0; i < INT_SIZE; i++)
                    at[i] = (char)(index >> 8 * i);
            }
            out->buf.length += bytes;
            sink_spill(out);
        }
    }
}

/* It is named by its cell's place among the indices. */
static void write_block_entity(Nbt nbt, const Structure *structure, const BlockEntity *entity) {
    int64_t index = (entity->at.x * structure->size.y + entity->at.y) * structure->size.z + entity->at.z;
    nbt_open(nbt, str_format(nbt.out->arena, "%lld", (long long)index));
    nbt_open(nbt, "block_entity_data");
    nbt_block_entity(nbt, entity);
    nbt_close(nbt);
    nbt_close(nbt);
}

/* What a cell's block needs, under what the structure gives for that cell, which may be NULL. */
static void write_cell_data(Nbt nbt, const Contents *contents, Point at, const BlockEntity *given) {
    Arena scratch = arena_child(nbt.out->arena);
    BlockEntity entity = bedrock_block_entity(&scratch, contents->target, contents->whole, at);
    if (given) {
        TagTree data = {&scratch, entity.data};
        tree_override(&data, given->data);
        entity.data = data.tags;
        /* Unless the source names it, a raw block's data goes by the block's id, which is not Bedrock's name for it. */
        entity.id = entity.id.length && str_starts_with(given->id, BLOCK_NAMESPACE) ? entity.id : given->id;
    }
    if (given || entity.id.length)
        write_block_entity(nbt, contents->whole, &entity);
    arena_free(&scratch);
}

static void write_block_entities(Nbt nbt, const Contents *contents, Sink *out) {
    const Structure *structure = contents->whole;
    bool *needs = NEW_ARRAY(nbt.out->arena, bool, structure->palette.count);
    bool any = structure->block_entities.count > 0;
    for (uint32_t i = 0; i < structure->palette.count; i++)
        any |= needs[i] = bedrock_block_needs_entity(structure->palette.items[i]);
    nbt_open(nbt, "block_position_data");
    uint32_t next = 0;
    for (size_t cell = 0; any && cell < structure_volume(structure); cell++) {
        const BlockEntity *given =
            next < structure->block_entities.count ? &structure->block_entities.items[next] : NULL;
        given = given && structure_index(structure, given->at) == cell ? given : NULL;
        next += given != NULL;
        if (given || needs[structure_cell(structure, cell)])
            write_cell_data(nbt, contents, structure_point_at(structure, cell), given);
        sink_spill(out);
    }
    nbt_close(nbt);
}

static void write_file(const Contents *contents, Sink *out) {
    const Structure *structure = contents->whole;
    Palette palette = palette_of(out->buf.arena, structure, contents->target);
    Nbt nbt = {.out = &out->buf, .little_endian = true};
    nbt_open(nbt, "");
    nbt_integer(nbt, NBT_INT, "format_version", 1);
    nbt_triple(nbt, "size", structure->size);
    nbt_open(nbt, "structure");
    nbt_list(nbt, "block_indices", NBT_LIST, COUNT_OF(palette.layers));
    for (size_t i = 0; i < COUNT_OF(palette.layers); i++)
        write_layer(structure, palette.layers[i], out);
    nbt_entities(nbt, "entities", "identifier", NBT_FLOAT, structure);
    nbt_open(nbt, "palette");
    nbt_open(nbt, "default");
    nbt_list(nbt, "block_palette", NBT_COMPOUND, palette.count);
    buf_add(&out->buf, buf_str(&palette.entries));
    write_block_entities(nbt, contents, out);
    nbt_close(nbt);
    nbt_close(nbt);
    nbt_close(nbt);
    nbt_triple(nbt, "structure_world_origin", (Point){0, 0, 0});
    nbt_close(nbt);
}

const StructureFormat format_bedrock = {
    .name = "mcstructure", .edition = EDITION_BEDROCK, .longest_side = INT32_MAX, .write = write_file};
