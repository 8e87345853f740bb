/* Java's `.nbt` structure. Every cell is listed with its position, air too. */
#include "backends/minecraft/encoding/nbt.h"
#include "backends/minecraft/formats/formats.h"

/* One element of `blocks`, `{state: 0, pos: [0, 0, 0]}`, and where its four numbers are. */
static const char cell_record[] = "\3\0\5state\0\0\0\0"
                                  "\11\0\3pos\3\0\0\0\3"
                                  "\0\0\0\0\0\0\0\0\0\0\0\0";
enum { STATE_AT = 8, X_AT = 23, Y_AT = 27, Z_AT = 31, RECORD_SIZE = sizeof cell_record };

enum { SHORT_PALETTE_KEYS_FROM = 5023 }; /* the DataVersion of 26.3 */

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

/* The column of a block entity if there is one of that index and it is in the row; otherwise -1. */
static int64_t column_in_row(const Structure *structure, uint32_t index, uint32_t y, uint32_t z) {
    const BlockEntity *entity =
        index < structure->block_entities.count ? &structure->block_entities.items[index] : NULL;
    return entity && entity->at.y == y && entity->at.z == z ? entity->at.x : -1;
}

/* `*written` counts the block entities so far. */
static void write_row(const Structure *structure, uint32_t y, uint32_t z, uint32_t *written, Sink *out) {
    int64_t next_entity = column_in_row(structure, *written, y, z);
    const uint16_t *cells = structure->cells + structure_index(structure, (Point){0, y, z});
    const bool *left_out = structure->left_out ? structure->left_out + (cells - structure->cells) : NULL;
    char row_record[RECORD_SIZE];
    memcpy(row_record, cell_record, RECORD_SIZE);
    set_int(row_record + Y_AT, y);
    set_int(row_record + Z_AT, z);
    for (uint32_t x = 0; x < structure->size.x; x++) {
        if (UNLIKELY(left_out && left_out[x]))
            continue;
        char *record = memcpy(buf_reserve(&out->buf, RECORD_SIZE), row_record, RECORD_SIZE);
        set_int(record + STATE_AT, cells[x]);
        set_int(record + X_AT, x);
        out->buf.length += RECORD_SIZE;
        if (UNLIKELY(x == next_entity)) {
            add_block_entity(&structure->block_entities.items[*written], &out->buf);
            next_entity = column_in_row(structure, ++*written, y, z);
        }
        sink_spill(out);
    }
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
    nbt_java_palette(nbt, "palette", structure, contents->target->number >= SHORT_PALETTE_KEYS_FROM);
    nbt_list(nbt, "blocks", NBT_COMPOUND, count_listed(structure));
    sink_expect_records(out, RECORD_SIZE);
    for (uint32_t y = 0, written = 0; y < structure->size.y; y++)
        for (uint32_t z = 0; z < structure->size.z; z++)
            write_row(structure, y, z, &written, out);
    sink_expect_records(out, 0);
    write_entities(nbt, structure);
    nbt_integer(nbt, NBT_INT, "DataVersion", contents->target->number);
    nbt_close(nbt);
}

const StructureFormat format_java = {
    .name = "nbt", .edition = EDITION_JAVA, .compressed = true, .longest_side = INT32_MAX, .write = write_file};
