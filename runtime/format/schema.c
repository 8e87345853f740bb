#include "runtime/format/schema.h"

#include "support/tables/faults.h"
#include "support/tables/utilities.h"
#include "support/tables/world.h"

#define FIELD(field, how, T, ...)                                                                                      \
    {.name = #field, .kind = FIELD_##how, .size = sizeof(T), .alignment = _Alignof(T), __VA_ARGS__},
#define RECORD(name, list)                                                                                             \
    static const FieldSchema name##_fields[] = {list};                                                                 \
    static const RecordSchema name##_schema = {sizeof(name), COUNT_OF(name##_fields), name##_fields};
#define U32(field) FIELD(field, U32, uint32_t, .record = NULL)
#define FLAG(field) FIELD(field, FLAG, bool, .record = NULL)
#define REAL(field) FIELD(field, REAL, double, .record = NULL)
#define TEXT(field) FIELD(field, TEXT, Str, .record = NULL)
#define IN(field, id) FIELD(field, IN, uint32_t, .table = TABLE_##id)
#define MAYBE(field, id) FIELD(field, MAYBE, uint32_t, .table = TABLE_##id)
#define ALL(field, id) FIELD(field, ALL, IndexList, .table = TABLE_##id)
#define ONE(field, name) FIELD(field, ONE, name, .record = &name##_schema)
#define MANY(field, name) FIELD(field, MANY, AnyList, .record = &name##_schema)
#define CODE(field) FIELD(field, CODE, InstructionList, .record = NULL)
#include "runtime/format/records.def"

#include "runtime/format/records_end.def"

const RecordSchema *const image_schema = &Image_schema;

enum { FLOW_STOP, FLOW_ON };

#define AS_NONE OPERAND_NONE, 0
#define AS_DST OPERAND_DST, 0
#define AS_SRC OPERAND_SRC, 0
#define AS_ARGS OPERAND_ARGS, 0
#define AS_COUNT OPERAND_COUNT_OF_ARGS, 0
#define AS_TO OPERAND_TO, 0
#define AS_NUM OPERAND_NUM, 0
#define AS_FLAG OPERAND_FLAG, 0
#define AS_IN(id) OPERAND_IN, TABLE_##id
#define AS_MAYBE(id) OPERAND_MAYBE, TABLE_##id

const OpcodeSchema opcode_schemas[OPCODE_LIMIT] = {
#define OPCODE(id, number, name, domain, flow, a, b, c, d)                                                             \
    [number] = {name, DOMAIN_##domain, FLOW_##flow, {{AS_##a}, {AS_##b}, {AS_##c}, {AS_##d}}},
#include "runtime/format/opcodes.def"
#undef OPCODE
};

uint32_t table_size(const Image *image, Table table) {
    switch (table) {
// clang-format off
#define TABLE(id, member) case TABLE_##id: return image->member.count;
#define WORDS(id, count, names) case TABLE_##id: return count;
// clang-format on
#include "runtime/format/tables.def"
#undef TABLE
#undef WORDS
    default: return 0;
    }
}

static const char *const constant_words[] = {"null", "boolean", "number", "string", NULL};

static const char *const *const table_words[TABLE_COUNT] = {
#define TABLE(id, member)
#define WORDS(id, count, names) [TABLE_##id] = names,
#include "runtime/format/tables.def"
#undef TABLE
#undef WORDS
};

Str table_name(const Image *image, Table table, uint32_t index) {
    switch (table) {
    case TABLE_STRING: return image_string(image, index);
    case TABLE_GLOBAL: return image_string(image, image->globals.items[index].name);
    case TABLE_LABEL: return image_string(image, image->labels.items[index].name);
    case TABLE_PROPERTY_NAME: return image_string(image, image->property_names.items[index].name);
    case TABLE_SLOT_NAME: return image_string(image, image->slot_names.items[index].name);
    case TABLE_TAG: return image_string(image, image->tags.items[index].name);
    case TABLE_SYMBOL: return image_string(image, image->symbols.items[index].name);
    case TABLE_TYPE: return image_string(image, image->types.items[index].name);
    case TABLE_AXIS: return image_string(image, image->axes.items[index].name);
    case TABLE_LOCATION_TYPE: return image_string(image, image->location_types.items[index].name);
    case TABLE_UTILITY: return str_from(utilities[index].name);
    default: return table_words[table] ? str_from(table_words[table][index]) : STR("");
    }
}
