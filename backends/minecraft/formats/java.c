/* Java's `.nbt` structure. Every cell is listed with its position, air too. */
#include "backends/minecraft/formats/formats.h"
#include "backends/minecraft/formats/nbt.h"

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

static void write_row(const Structure *structure, uint32_t y, uint32_t z, Sink *out) {
    const uint16_t *cells = structure->cells + structure_index(structure, (Point){0, y, z});
    char row_record[RECORD_SIZE];
    memcpy(row_record, cell_record, RECORD_SIZE);
    set_int(row_record + Y_AT, y);
    set_int(row_record + Z_AT, z);
    for (uint32_t x = 0; x < structure->size.x; x++) {
        char *record = memcpy(buf_reserve(&out->buf, RECORD_SIZE), row_record, RECORD_SIZE);
        set_int(record + STATE_AT, cells[x]);
        set_int(record + X_AT, x);
        out->buf.length += RECORD_SIZE;
        sink_spill(out);
    }
}

static void write_file(const Contents *contents, Sink *out) {
    const Structure *structure = contents->whole;
    Nbt nbt = {.out = &out->buf};
    nbt_open(nbt, "");
    nbt_triple(nbt, "size", structure->size);
    nbt_java_palette(nbt, "palette", structure);
    nbt_list(nbt, "blocks", NBT_COMPOUND, structure_volume(structure));
    for (uint32_t y = 0; y < structure->size.y; y++)
        for (uint32_t z = 0; z < structure->size.z; z++)
            write_row(structure, y, z, out);
    nbt_list(nbt, "entities", NBT_END, 0);
    nbt_integer(nbt, NBT_INT, "DataVersion", contents->target->number);
    nbt_close(nbt);
}

const StructureFormat format_java = {
    .name = "nbt", .edition = EDITION_JAVA, .compressed = true, .longest_side = INT32_MAX, .write = write_file};
