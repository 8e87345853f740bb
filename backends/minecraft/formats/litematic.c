/* Litematica's `.litematic`, version 6, with a region for each scope. Its times are 0, so that builds repeat. */
#include "backends/minecraft/encoding/nbt.h"
#include "backends/minecraft/formats/formats.h"

enum { LONG_BITS = 64 };

static void write_vector(Nbt nbt, const char *name, Point point) {
    nbt_open(nbt, name);
    nbt_integer(nbt, NBT_INT, "x", point.x);
    nbt_integer(nbt, NBT_INT, "y", point.y);
    nbt_integer(nbt, NBT_INT, "z", point.z);
    nbt_close(nbt);
}

static void write_metadata(Nbt nbt, const Scene *scene) {
    uint64_t volume = 0;
    uint64_t air = 0;
    FOR_EACH (const Scope *const, scope, scene->scopes) {
        volume += structure_volume((*scope)->structure);
        air += structure_count(nbt.out->arena, (*scope)->structure)[0];
    }
    nbt_open(nbt, "Metadata");
    nbt_string(nbt, "Name", str_from(scene->name));
    nbt_string(nbt, "Author", STR(""));
    nbt_string(nbt, "Description", STR(""));
    nbt_integer(nbt, NBT_INT, "RegionCount", scene->scopes.count);
    nbt_integer(nbt, NBT_INT, "TotalBlocks", (int64_t)MIN(volume - air, INT32_MAX));
    nbt_integer(nbt, NBT_INT, "TotalVolume", (int64_t)MIN(volume, INT32_MAX));
    nbt_integer(nbt, NBT_LONG, "TimeCreated", 0);
    nbt_integer(nbt, NBT_LONG, "TimeModified", 0);
    write_vector(nbt, "EnclosingSize", scene->size);
    nbt_close(nbt);
}

unsigned litematic_index_bits(uint32_t palette_size) {
    unsigned bits = 2;
    while (palette_size > 1U << bits)
        bits++;
    return bits;
}

/* Indices are packed from the low bit up with no padding, so one may straddle two longs. */
static void write_cells(Nbt nbt, const Structure *structure, Sink *out) {
    unsigned bits = litematic_index_bits(structure->palette.count);
    size_t volume = structure_volume(structure);
    nbt_tag(nbt, NBT_LONG_ARRAY, STR("BlockStates"));
    nbt_number(nbt, (volume * bits + LONG_BITS - 1) / LONG_BITS, 4);
    uint64_t word = 0;
    unsigned filled = 0;
    for (size_t i = 0; i < volume; i++) {
        uint64_t index = structure_cell(structure, i);
        word |= index << filled;
        filled += bits;
        if (filled >= LONG_BITS) {
            nbt_number(nbt, word, sizeof word);
            sink_spill(out);
            filled -= LONG_BITS;
            word = index >> (bits - filled);
        }
    }
    if (filled)
        nbt_number(nbt, word, sizeof word);
}

/* A region has every cell, so one that is left out holds `structure_void`, which is last in the palette. */
static const Structure *with_voids(Arena *arena, const Structure *structure) {
    size_t volume = structure_volume(structure);
    if (!structure->left_out || !memchr(structure->left_out, true, volume) || structure->palette.count > UINT16_MAX)
        return structure;
    Structure *filled = structure_copy(arena, structure);
    for (size_t i = 0; i < volume; i++)
        if (structure->left_out[i])
            filled->cells[i] = (uint16_t)structure->palette.count;
    VEC_PUSH(arena, &filled->palette, block_get(&(BlockSet){.arena = arena}, STR("structure_void"), NULL, 0));
    return filled;
}

static void write_region(Nbt nbt, const Scene *scene, const Scope *scope, Sink *out) {
    const Structure *cells = with_voids(nbt.out->arena, scope->structure);
    nbt_open(nbt, scope->name);
    write_vector(nbt, "Position", scene_corner_of(scene, scope));
    write_vector(nbt, "Size", scope->structure->size);
    nbt_java_palette(nbt, "BlockStatePalette", cells, false);
    write_cells(nbt, cells, out);
    nbt_list(nbt, "TileEntities", NBT_COMPOUND, scope->structure->block_entities.count);
    FOR_EACH (const BlockEntity, entity, scope->structure->block_entities) {
        nbt_block_entity(nbt, entity);
        nbt_close(nbt);
    }
    nbt_entities(nbt, "Entities", "id", NBT_DOUBLE, scope->structure);
    nbt_list(nbt, "PendingBlockTicks", NBT_END, 0);
    nbt_list(nbt, "PendingFluidTicks", NBT_END, 0);
    nbt_close(nbt);
}

static void write_file(const Contents *contents, Sink *out) {
    Nbt nbt = {.out = &out->buf};
    nbt_open(nbt, "");
    nbt_integer(nbt, NBT_INT, "Version", 6);
    nbt_integer(nbt, NBT_INT, "SubVersion", 1);
    nbt_integer(nbt, NBT_INT, "MinecraftDataVersion", contents->target->number);
    write_metadata(nbt, contents->scene);
    nbt_open(nbt, "Regions");
    FOR_EACH (const Scope *const, scope, contents->scene->scopes)
        write_region(nbt, contents->scene, *scope, out);
    nbt_close(nbt);
    nbt_close(nbt);
}

const StructureFormat format_litematic = {.name = "litematic",
                                          .edition = EDITION_JAVA,
                                          .compressed = true,
                                          .has_regions = true,
                                          .longest_side = INT32_MAX,
                                          .write = write_file};
