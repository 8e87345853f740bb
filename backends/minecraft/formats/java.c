/* Java's `.nbt` structure. Every cell is listed with its position, air too. */
#include "backends/minecraft/encoding/gzip.h"
#include "backends/minecraft/encoding/nbt.h"
#include "backends/minecraft/formats/formats.h"

/* One element of `blocks`, `{state: 0, pos: [0, 0, 0]}`, whose closing byte is the string's NUL; and where its four
 * numbers are. */
static const char cell_record[] = "\3\0\5state\0\0\0\0"
                                  "\11\0\3pos\3\0\0\0\3"
                                  "\0\0\0\0\0\0\0\0\0\0\0\0";
static const RecordLayout cell_layout = {{cell_record, sizeof cell_record}, 4, {8, 23, 27, 31}};
enum { X_FIELD = 1 };

/* The id and the data, as the compound `nbt`. */
static void write_data(Nbt nbt, Str id, NbtTags data) {
    nbt_open(nbt, "nbt");
    nbt_string(nbt, "id", id);
    nbt_tags(nbt, data);
    nbt_close(nbt);
}

/* Its data goes before the byte that closes the record. `data` is memory that calls share. */
static void write_cell_with_data(Records *records, const uint32_t *values, const BlockEntity *entity, Buf *data) {
    Str record = records_spell(records, values);
    data->length = 0;
    buf_add(data, str_slice(record, 0, record.length - 1));
    write_data((Nbt){.out = data}, entity->id, entity->data);
    nbt_close((Nbt){.out = data});
    records_add_bytes(records, buf_str(data));
}

static size_t count_listed(const Structure *structure) {
    size_t volume = structure_volume(structure);
    size_t listed = volume;
    for (size_t i = 0; structure->left_out && i < volume; i++)
        listed -= structure->left_out[i];
    return listed;
}

/* The cell of the block entity of that index, or SIZE_MAX after the last. */
static size_t cell_of_entity(const Structure *structure, uint32_t index) {
    return index < structure->block_entities.count
               ? structure_index(structure, structure->block_entities.items[index].at)
               : SIZE_MAX;
}

/* How many cells from `first` on are alike: at least that one, and no other from `end` on. */
static size_t run_length(const Structure *structure, size_t first, size_t end) {
    uint16_t index = structure_cell(structure, first);
    bool left_out = structure_leaves_out(structure, first);
    size_t cell = first + 1;
    while (cell < end && structure_cell(structure, cell) == index && structure_leaves_out(structure, cell) == left_out)
        cell++;
    return cell - first;
}

static void write_blocks(const Structure *structure, Sink *out) {
    size_t listed = count_listed(structure);
    nbt_list((Nbt){.out = &out->buf}, "blocks", NBT_COMPOUND, listed);
    Records *records = gzip_open_records(out, cell_layout, listed);
    Buf data = {.arena = out->buf.arena};
    uint32_t entity = 0;
    CellBox box = box_at((Point){0}, structure->size);
    FOR_CELLS (at, box) {
        size_t cell = structure_index(structure, at);
        while (cell_of_entity(structure, entity) < cell)
            entity++;
        size_t entity_cell = cell_of_entity(structure, entity);
        const uint32_t values[] = {structure_cell(structure, cell), (uint32_t)at.x, (uint32_t)at.y, (uint32_t)at.z};
        size_t count = run_length(structure, cell, MIN(entity_cell, cell + (size_t)(structure->size.x - at.x)));
        at.x += (int64_t)count - 1;
        if (structure_leaves_out(structure, cell))
            continue;
        if (cell == entity_cell)
            write_cell_with_data(records, values, &structure->block_entities.items[entity], &data);
        else
            records_add_run(records, values, X_FIELD, (uint32_t)count);
    }
    records_close(records);
}

static void write_entities(Nbt nbt, const Structure *structure) {
    nbt_list(nbt, "entities", NBT_COMPOUND, structure->entities.count);
    FOR_EACH (const Entity, entity, structure->entities) {
        nbt_position(nbt, "pos", NBT_DOUBLE, entity);
        nbt_triple(nbt, "blockPos", (Point){(int64_t)entity->x, (int64_t)entity->y, (int64_t)entity->z});
        write_data(nbt, entity->id, entity->data);
        nbt_close(nbt);
    }
}

static void write_file(const Contents *contents, Sink *out) {
    const Structure *structure = contents->whole;
    Nbt nbt = {.out = &out->buf};
    nbt_open(nbt, "");
    nbt_triple(nbt, "size", structure->size);
    nbt_java_palette(nbt, "palette", structure, java_has_short_keys(contents->target));
    write_blocks(structure, out);
    write_entities(nbt, structure);
    nbt_integer(nbt, NBT_INT, "DataVersion", contents->target->number);
    nbt_close(nbt);
}

const StructureFormat format_java = {
    .name = "nbt", .edition = EDITION_JAVA, .compressed = true, .longest_side = INT32_MAX, .write = write_file};
