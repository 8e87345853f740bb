/* Java's three formats. The writers in ../formats/ describe them. */
#include "backends/minecraft/reading/reader.h"
#include "ir/voxels/spelling.h"
#include "support/tables/minecraft/blocks.h"

enum { JAVA_1_14 = 1952, MOST_STATES = 32, LONG_BITS = 64 };

static const char TOO_FEW_CELLS[] = "it is damaged: it has fewer cells than its size needs";

/* ---- Blocks ---- */

static Str present_id(const StoredReader *reader, Str id, BlockStates states) {
    Str level = states_value(states, STR("level"));
    if (str_is(id, "cauldron") && level.length && !str_is(level, "0"))
        return STR("water_cauldron");
    if (str_is(id, "stone_slab") && reader->version < JAVA_1_14)
        return STR("smooth_stone_slab");
    const char *renamed = spelling_present_name(id);
    return spelling_name(reader->file->stamp, renamed ? str_from(renamed) : id);
}

/* The table's own copy of a value, or an empty Str. Before 1.16 a wall's sides were `true` or `false`. */
static Str present_value(Str id, BlockProperty property, Str value) {
    if (str_ends_with(id, "_wall") && str_is(property.usual, "none"))
        value = str_is(value, "true") ? STR("low") : str_is(value, "false") ? STR("none") : value;
    while (property.values.length) {
        Str known = str_cut(&property.values, ',');
        if (str_equal(known, value))
            return known;
    }
    return STR("");
}

/* Adds a palette entry, brought up to the stamp. */
static const char *add_entry(StoredReader *reader, Str full_id, BlockStates states) {
    if (!full_id.length)
        return "it is damaged: a block in its palette has no name";
    Str id = present_id(reader, reader_bare_id(full_id), states);
    Str properties;
    if (!blocks_properties(reader->file->stamp, id, &properties))
        return reader_add_entry(reader, reader_unknown_block(reader, full_id));
    BlockState kept[MOST_STATES];
    uint32_t count = 0;
    for (BlockProperty property; blocks_next_property(&properties, &property);) {
        Str value = present_value(id, property, states_value(states, property.name));
        if (value.length)
            kept[count++] = (BlockState){property.name, value};
    }
    if (count < states.count && !str_is(id, "cauldron"))
        reader_note_inexact(reader, id);
    return reader_add_entry(reader, block_get(&reader->file->blocks, id, kept, count));
}

/* From 26.3 a structure spells the keys otherwise. */
static NbtValue either_child(NbtValue compound, const char *name, const char *other) {
    NbtValue value = nbt_child(compound, name);
    return value.type != NBT_END ? value : nbt_child(compound, other);
}

static const char *read_palette(StoredReader *reader, NbtValue palette) {
    const char *problem = NULL;
    for (NbtCursor entry = nbt_children(palette); !problem && nbt_next(&entry);) {
        BlockState items[MOST_STATES];
        BlockStates states = {items, 0, MOST_STATES};
        NbtCursor it = nbt_children(either_child(entry.value, "Properties", "properties"));
        while (states.count < MOST_STATES && nbt_next(&it))
            items[states.count++] = (BlockState){it.name, nbt_as_text(it.value)};
        problem = add_entry(reader, nbt_as_text(either_child(entry.value, "Name", "id")), states);
    }
    return problem;
}

/* ---- `.nbt` ---- */

static const char *read_listed_cells(StoredReader *reader, NbtValue blocks) {
    const Structure *structure = reader->structure;
    reader->file->lost[LOSS_VOIDS] |= nbt_length(blocks) < structure_volume(structure);
    const char *problem = blocks.type == NBT_LIST ? NULL : "it has no list of `blocks`";
    for (NbtCursor it = nbt_children(blocks); !problem && nbt_next(&it);) {
        Point at;
        if (!reader_triple(nbt_child(it.value, "pos"), &at) || !structure_holds(structure, at))
            return "it is damaged: a block lies outside its size";
        reader->file->lost[LOSS_BLOCK_ENTITIES] |= nbt_child(it.value, "nbt").type != NBT_END;
        problem =
            reader_put_entry(reader, structure_index(structure, at), nbt_as_integer(nbt_child(it.value, "state"), -1));
    }
    return problem;
}

const char *read_java_structure(StoredReader *reader, NbtValue root) {
    Point size;
    if (!reader_triple(nbt_child(root, "size"), &size))
        return "it is not a structure: it has no `size`";
    NbtCursor palettes = nbt_children(nbt_child(root, "palettes"));
    reader->file->lost[LOSS_PALETTES] = palettes.left > 1;
    reader->file->lost[LOSS_ENTITIES] = nbt_length(nbt_child(root, "entities")) > 0;
    const char *problem = reader_set_stamp(reader, EDITION_JAVA, nbt_as_integer(nbt_child(root, "DataVersion"), 0));
    problem = problem ? problem : reader_add_region(reader, STR(""), (Point){0}, size);
    problem =
        problem ? problem : read_palette(reader, nbt_next(&palettes) ? palettes.value : nbt_child(root, "palette"));
    return problem ? problem : read_listed_cells(reader, nbt_child(root, "blocks"));
}

/* ---- `.schem` ---- */

/* `minecraft:oak_log[axis=x]` */
static const char *add_spelt_entry(StoredReader *reader, Str text) {
    BlockState items[MOST_STATES];
    BlockStates states = {items, 0, MOST_STATES};
    Str id = str_cut(&text, '[');
    for (Str rest = str_cut(&text, ']'); rest.length && states.count < MOST_STATES;)
        items[states.count++] = states_cut(&rest);
    return add_entry(reader, id, states);
}

/* The palette gives each block a number of its own choosing; `entries` leads from that to its place. */
static const char *read_numbered_cells(StoredReader *reader, NbtValue data, const Map *entries) {
    NbtCursor bytes = nbt_children(data);
    const char *problem = NULL;
    for (size_t cell = 0; !problem && cell < structure_volume(reader->structure); cell++) {
        uint64_t number = 0;
        for (uint64_t byte = 0x80, shift = 0; byte & 0x80 && shift < 35; shift += 7) {
            if (!nbt_next(&bytes))
                return TOO_FEW_CELLS;
            byte = (uint64_t)nbt_as_integer(bytes.value, 0);
            number |= (byte & 0x7f) << shift;
        }
        problem = reader_put_entry(reader, cell, map_get_index(entries, number));
    }
    return problem;
}

static int64_t side_of(NbtValue root, const char *name) {
    return nbt_as_integer(nbt_child(root, name), 0) & UINT16_MAX;
}

const char *read_sponge_schematic(StoredReader *reader, NbtValue root) {
    if (nbt_child(root, "Schematic").type == NBT_COMPOUND)
        root = nbt_child(root, "Schematic");
    int64_t version = nbt_as_integer(nbt_child(root, "Version"), 0);
    if (version != 2 && version != 3)
        return "it is not a Sponge schematic of version 2 or 3; load and save it with a recent WorldEdit";
    NbtValue blocks = version == 3 ? nbt_child(root, "Blocks") : root;
    reader->file->lost[LOSS_BLOCK_ENTITIES] = nbt_length(nbt_child(blocks, "BlockEntities")) > 0;
    reader->file->lost[LOSS_ENTITIES] = nbt_length(nbt_child(root, "Entities")) > 0;
    Point size = {side_of(root, "Width"), side_of(root, "Height"), side_of(root, "Length")};
    const char *problem = reader_set_stamp(reader, EDITION_JAVA, nbt_as_integer(nbt_child(root, "DataVersion"), 0));
    problem = problem ? problem : reader_add_region(reader, STR(""), (Point){0}, size);
    Map entries = {0};
    for (NbtCursor it = nbt_children(nbt_child(blocks, "Palette")); !problem && nbt_next(&it);) {
        map_put_index(reader->arena, &entries, (uint32_t)nbt_as_integer(it.value, -1), reader->entries.count);
        problem = add_spelt_entry(reader, it.name);
    }
    return problem ? problem
                   : read_numbered_cells(reader, nbt_child(blocks, version == 3 ? "Data" : "BlockData"), &entries);
}

/* ---- `.litematic` ---- */

static Point vector_in(NbtValue compound, const char *name) {
    NbtValue vector = nbt_child(compound, name);
    return (Point){(int32_t)nbt_as_integer(nbt_child(vector, "x"), 0),
                   (int32_t)nbt_as_integer(nbt_child(vector, "y"), 0),
                   (int32_t)nbt_as_integer(nbt_child(vector, "z"), 0)};
}

/* Indices are packed from the low bit up with no padding, so one may straddle two longs. */
static const char *read_packed_cells(StoredReader *reader, NbtValue longs) {
    unsigned bits = litematic_index_bits(reader->entries.count);
    NbtCursor it = nbt_children(longs);
    uint64_t word = 0;
    unsigned held = 0;
    const char *problem = NULL;
    for (size_t cell = 0; !problem && cell < structure_volume(reader->structure); cell++) {
        uint64_t index = word;
        if (held >= bits) {
            word >>= bits;
        } else if (nbt_next(&it)) {
            word = (uint64_t)nbt_as_integer(it.value, 0);
            index |= word << held;
            word >>= bits - held;
            held += LONG_BITS;
        } else {
            return TOO_FEW_CELLS;
        }
        held -= bits;
        problem = reader_put_entry(reader, cell, (int64_t)(index & ((1U << bits) - 1)));
    }
    return problem;
}

/* A negative size reaches back from the position. */
static void normalise_side(int64_t *position, int64_t *size) {
    if (*size < 0) {
        *position += *size + 1;
        *size = -*size;
    }
}

static const char *read_region(StoredReader *reader, Str name, NbtValue region) {
    Point origin = vector_in(region, "Position"), size = vector_in(region, "Size");
    normalise_side(&origin.x, &size.x);
    normalise_side(&origin.y, &size.y);
    normalise_side(&origin.z, &size.z);
    reader->file->lost[LOSS_BLOCK_ENTITIES] |= nbt_length(nbt_child(region, "TileEntities")) > 0;
    reader->file->lost[LOSS_ENTITIES] |= nbt_length(nbt_child(region, "Entities")) > 0;
    const char *problem = reader_add_region(reader, name, origin, size);
    problem = problem ? problem : read_palette(reader, nbt_child(region, "BlockStatePalette"));
    return problem ? problem : read_packed_cells(reader, nbt_child(region, "BlockStates"));
}

const char *read_litematic(StoredReader *reader, NbtValue root) {
    NbtCursor it = nbt_children(nbt_child(root, "Regions"));
    if (!it.in_compound)
        return "it is not a Litematica file: it has no `Regions`";
    const char *problem =
        reader_set_stamp(reader, EDITION_JAVA, nbt_as_integer(nbt_child(root, "MinecraftDataVersion"), 0));
    while (!problem && nbt_next(&it))
        problem = read_region(reader, it.name, it.value);
    return problem || reader->file->regions.count ? problem : "it has no region";
}
