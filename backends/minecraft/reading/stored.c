#include "backends/minecraft/reading/reader.h"
#include "support/files/path.h"

#include <inttypes.h>

static const struct Readable {
    const char *ending;
    const StructureFormat *format;
    const char *(*read)(StoredReader *reader, NbtValue root);
} readables[] = {
    {".nbt", &format_java, read_java_structure},
    {".schem", &format_sponge, read_sponge_schematic},
    {".litematic", &format_litematic, read_litematic},
    {".mcstructure", &format_bedrock, read_bedrock_structure},
};

const StructureFormat *stored_format_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(readables); i++)
        if (path_has_ending(str_from(path), readables[i].ending))
            return readables[i].format;
    return NULL;
}

const char *reader_set_stamp(StoredReader *reader, Edition edition, int64_t version) {
    const GameTarget *stamp = game_targets[edition], *newest = target_newest(edition, true);
    const char *unit = edition == EDITION_JAVA ? "DataVersion" : "block version";
    if (version <= 0)
        return str_format(reader->arena, "it has no %s, so its blocks cannot be told", unit);
    if (version > newest->number)
        return str_format(reader->arena, "its %s, %" PRId64 ", is newer than that of the newest target, %s %s", unit,
                          version, edition_titles[edition], newest->label);
    while (stamp->number < version)
        stamp++;
    reader->version = version;
    reader->file->stamp = stamp;
    reader->file->blocks = (BlockSet){.arena = reader->arena, .target = stamp, .all_states = true};
    return NULL;
}

const char *reader_add_region(StoredReader *reader, Str name, Point origin, Point size) {
    StoredFile *file = reader->file;
    if (MIN(size.x, MIN(size.y, size.z)) <= 0)
        return "it has no size, or one that holds no cell";
    reader->cells += box_volume(size);
    if (reader->cells > STORED_CELL_LIMIT)
        return str_format(reader->arena, "it has more than %d cells", STORED_CELL_LIMIT);
    if (file->regions.count == STORED_REGION_LIMIT)
        return str_format(reader->arena, "it has more than %d regions", STORED_REGION_LIMIT);
    VEC_PUSH(reader->arena, &file->regions, (StoredRegion){name, origin, {.size = size}});
    Structure *structure = reader->structure = &VEC_LAST(file->regions).structure;
    structure->cells = NEW_ARRAY(reader->arena, uint16_t, structure_volume(structure));
    reader->indices = (Map){0};
    reader->entries.count = 0;
    return reader_put(reader, 0, block_get(&file->blocks, STR("air"), NULL, 0));
}

const char *reader_too_many_blocks(const StoredReader *reader) {
    return str_format(reader->arena, "it has more than %d different blocks", STRUCTURE_BLOCK_LIMIT);
}

const char *reader_add_entry(StoredReader *reader, const GameBlock *block) {
    if (MAX(reader->entries.count, reader->file->blocks.blocks.count) > STRUCTURE_BLOCK_LIMIT)
        return reader_too_many_blocks(reader);
    if (str_is(block->id, "cave_air") || str_is(block->id, "void_air"))
        block = reader->structure->palette.items[0];
    VEC_PUSH(reader->arena, &reader->entries, str_is(block->id, "structure_void") ? NULL : block);
    return NULL;
}

const char *reader_put(StoredReader *reader, size_t cell, const GameBlock *block) {
    Structure *structure = reader->structure;
    reader->file->lost[LOSS_VOIDS] |= !block;
    uint32_t index = block ? structure_palette_index(reader->arena, structure, &reader->indices, block) : 0;
    if (index == NO_INDEX)
        return reader_too_many_blocks(reader);
    structure->cells[cell] = (uint16_t)index;
    return NULL;
}

const char *reader_put_entry(StoredReader *reader, size_t cell, int64_t entry) {
    if (entry < 0 || entry >= reader->entries.count)
        return "it is damaged: a cell holds a block that is not in its palette";
    return reader_put(reader, cell, reader->entries.items[entry]);
}

void reader_note_inexact(StoredReader *reader, Str id) {
    if (intern(reader->arena, &reader->inexact, id)->id == reader->file->inexact.count)
        VEC_PUSH(reader->arena, &reader->file->inexact, id);
}

const GameBlock *reader_unknown_block(StoredReader *reader, Str id) {
    Buf full = {.arena = reader->arena};
    buf_puts(&full, memchr(id.data, ':', id.length) ? "" : BLOCK_NAMESPACE);
    buf_add(&full, id);
    return block_get(&reader->file->blocks, buf_str(&full), NULL, 0);
}

Str reader_bare_id(Str id) {
    return str_starts_with(id, BLOCK_NAMESPACE) ? str_slice(id, strlen(BLOCK_NAMESPACE), id.length) : id;
}

bool reader_triple(NbtValue list, Point *point) {
    int64_t parts[3];
    NbtCursor it = nbt_children(list);
    if (it.left != COUNT_OF(parts) || it.value.type != NBT_INT)
        return false;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] = nbt_next(&it) ? nbt_as_integer(it.value, 0) : 0;
    *point = (Point){parts[0], parts[1], parts[2]};
    return true;
}

const char *stored_read(Arena *arena, const StructureFormat *format, Str bytes, StoredFile *file) {
    *file = (StoredFile){0};
    StoredReader reader = {.arena = arena, .file = file};
    const struct Readable *readable = readables;
    while (readable->format != format)
        readable++;
    NbtValue root;
    const char *problem = nbt_parse(arena, bytes, format->edition == EDITION_BEDROCK, STORED_SIZE_LIMIT, &root);
    problem = problem ? problem : readable->read(&reader, root);
    for (uint32_t i = 0; !problem && i < file->regions.count; i++)
        structure_tidy_palette(arena, &file->regions.items[i].structure);
    return problem;
}

static const char *read_version(NbtValue compound, int32_t *version) {
    NbtValue value = nbt_child(compound, "DataVersion");
    *version = value.type == NBT_INT ? (int32_t)nbt_as_integer(value, 0) : 0;
    return *version > 0 ? NULL : "it has no DataVersion";
}

const char *stored_structure_version(Arena *arena, Str bytes, int32_t *version) {
    NbtValue root;
    const char *problem = nbt_parse(arena, bytes, false, STORED_SIZE_LIMIT, &root);
    if (problem)
        return problem;
    bool has_palette = nbt_child(root, "palette").type == NBT_LIST || nbt_child(root, "palettes").type == NBT_LIST;
    if (!reader_triple(nbt_child(root, "size"), &(Point){0}) || !has_palette ||
        nbt_child(root, "blocks").type != NBT_LIST)
        return "it is not a structure: it lacks `size`, `palette` or `blocks`";
    return str_starts_with(bytes, "\x1f\x8b") ? read_version(root, version) : "it is not in gzip, as the game needs it";
}

const char *stored_world_version(Arena *arena, Str bytes, int32_t *version) {
    NbtValue root;
    const char *problem = nbt_parse(arena, bytes, false, LEVEL_SIZE_LIMIT, &root);
    return problem ? problem : read_version(nbt_child(root, "Data"), version);
}

/* It starts with two little-endian ints: a small version, and the length of the compound that follows. */
bool stored_world_is_bedrock(Str bytes) {
    enum { HEADER_SIZE = 8 };
    return bytes.length > HEADER_SIZE && memcmp(bytes.data + 1, "\0\0\0", 3) == 0 &&
           bytes.data[HEADER_SIZE] == NBT_COMPOUND;
}
