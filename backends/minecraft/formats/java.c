/* Java's `.nbt` structure. Every cell is listed with its position, air too. */
#include "backends/minecraft/encoding/nbt.h"
#include "backends/minecraft/formats/formats.h"

/* One element of `blocks`, `{state: 0, pos: [0, 0, 0]}`, and where its four numbers are. */
static const char cell_record[] = "\3\0\5state\0\0\0\0"
                                  "\11\0\3pos\3\0\0\0\3"
                                  "\0\0\0\0\0\0\0\0\0\0\0\0";
enum { STATE_AT = 8, X_AT = 23, Y_AT = 27, Z_AT = 31, RECORD_SIZE = sizeof cell_record };

static void set_int(char *at, uint32_t value) {
    at[0] = (char)(value >> 24);
    at[1] = (char)(value >> 16);
    at[2] = (char)(value >> 8);
    at[3] = (char)value;
}

/* The id and the data, as the compound `nbt`. */
static void write_data(Nbt nbt, Str id, NbtTags data) {
    nbt_open(nbt, "nbt");
    nbt_string(nbt, "id", id);
    nbt_tags(nbt, data);
    nbt_close(nbt);
}

/* Opens the record that has just been written again, to add to it. */
static void add_block_entity(const BlockEntity *entity, Buf *out) {
    out->length--;
    write_data((Nbt){.out = out}, entity->id, entity->data);
    nbt_close((Nbt){.out = out});
}

/* The records of some cells of one row, from `at` on. */
static void write_run(const Structure *structure, Point at, size_t count, Buf *out) {
    char row_record[RECORD_SIZE];
    memcpy(row_record, cell_record, RECORD_SIZE);
    set_int(row_record + Y_AT, (uint32_t)at.y);
    set_int(row_record + Z_AT, (uint32_t)at.z);
    char *record = buf_reserve(out, count * RECORD_SIZE);
    size_t first = structure_index(structure, at);
    for (size_t i = 0; i < count; i++) {
        if (UNLIKELY(structure_leaves_out(structure, first + i)))
            continue;
        uint16_t state = structure_cell(structure, first + i);
        memcpy(record, row_record, RECORD_SIZE);
        set_int(record + STATE_AT, state);
        set_int(record + X_AT, (uint32_t)(at.x + (int64_t)i));
        record += RECORD_SIZE;
    }
    out->length = (size_t)(record - out->data);
}

/* Writes the cells from `first` up to `end`, in runs that keep to one row and to one batch of the sink. */
static void write_cells(const Structure *structure, size_t first, size_t end, Sink *out) {
    while (first < end) {
        Point at = structure_point_at(structure, first);
        size_t count = MIN(MIN(end - first, (size_t)(structure->size.x - at.x)), (size_t)SINK_BATCH / RECORD_SIZE);
        sink_spill(out);
        write_run(structure, at, count, &out->buf);
        first += count;
    }
}

static void write_blocks(const Structure *structure, Sink *out) {
    size_t written = 0;
    FOR_EACH (const BlockEntity, entity, structure->block_entities) {
        size_t cell = structure_index(structure, entity->at);
        if (cell < written || structure_leaves_out(structure, cell))
            continue;
        write_cells(structure, written, cell + 1, out);
        add_block_entity(entity, &out->buf);
        written = cell + 1;
    }
    write_cells(structure, written, structure_volume(structure), out);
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

static size_t count_listed(const Structure *structure) {
    size_t volume = structure_volume(structure);
    size_t listed = volume;
    for (size_t i = 0; structure->left_out && i < volume; i++)
        listed -= structure->left_out[i];
    return listed;
}

static void write_file(const Contents *contents, Sink *out) {
    const Structure *structure = contents->whole;
    Nbt nbt = {.out = &out->buf};
    nbt_open(nbt, "");
    nbt_triple(nbt, "size", structure->size);
    nbt_java_palette(nbt, "palette", structure, java_has_short_keys(contents->target));
    nbt_list(nbt, "blocks", NBT_COMPOUND, count_listed(structure));
    sink_expect_records(out, RECORD_SIZE);
    write_blocks(structure, out);
    sink_expect_records(out, 0);
    write_entities(nbt, structure);
    nbt_integer(nbt, NBT_INT, "DataVersion", contents->target->number);
    nbt_close(nbt);
}

const StructureFormat format_java = {
    .name = "nbt", .edition = EDITION_JAVA, .compressed = true, .longest_side = INT32_MAX, .write = write_file};
