#include "runtime/format/schema.h"

#include "support/tables/faults.h"
#include "support/tables/story/pieces.h"
#include "support/tables/story/points.h"
#include "support/tables/story/roles.h"
#include "support/tables/story/utilities.h"
#include "support/tables/world.h"

#define FIELD(how, T, field, ...)                                                                                      \
    {.name = #field, .kind = FIELD_##how, .size = sizeof(T), .alignment = _Alignof(T), __VA_ARGS__},
#define INDEX_FIELD(how, T, field, id, ...) FIELD(how, T, field, .table = TABLE_##id, __VA_ARGS__)
#define ONE_FIELD(field, name, ...) FIELD(ONE, name, field, .record = &name##_schema, __VA_ARGS__)
#define MANY_FIELD(field, name, ...) FIELD(MANY, AnyList, field, .record = &name##_schema, __VA_ARGS__)
#define SINCE(version) .since = (version)
#define DEFAULT(value) .fallback = (value)

#define RECORD(name, list)                                                                                             \
    static const FieldSchema name##_fields[] = {list};                                                                 \
    static const RecordSchema name##_schema = {sizeof(name), COUNT_OF(name##_fields), name##_fields};
#define U32(...) FIELD(U32, uint32_t, __VA_ARGS__, )
#define U64(...) FIELD(U64, uint64_t, __VA_ARGS__, )
#define FLAG(...) FIELD(FLAG, bool, __VA_ARGS__, )
#define REAL(...) FIELD(REAL, double, __VA_ARGS__, )
#define TEXT(...) FIELD(TEXT, Str, __VA_ARGS__, )
#define IN(...) INDEX_FIELD(IN, uint32_t, __VA_ARGS__, )
#define MAYBE(...) INDEX_FIELD(MAYBE, uint32_t, __VA_ARGS__, )
#define ALL(...) INDEX_FIELD(ALL, IndexList, __VA_ARGS__, )
#define ONE(...) ONE_FIELD(__VA_ARGS__, )
#define MANY(...) MANY_FIELD(__VA_ARGS__, )
#define CODE(...) FIELD(CODE, InstructionList, __VA_ARGS__, )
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
    case TABLE_COUNT: break;
    }
    return 0;
}

static const char *const constant_words[] = {"null", "boolean", "number", "string", NULL};

static const char *const *const table_words[TABLE_COUNT] = {
#define TABLE(id, member)
#define WORDS(id, count, names) [TABLE_##id] = names,
#include "runtime/format/tables.def"
#undef TABLE
#undef WORDS
};

/* The string that is an entry's name, or NO_INDEX in a table whose entries have none. */
static uint32_t name_index(const Image *image, Table table, uint32_t index) {
    switch (table) {
    case TABLE_STRING: return index;
    case TABLE_SCENE: return image->scenes.items[index].story;
    case TABLE_GLOBAL: return image->globals.items[index].name;
    case TABLE_LABEL: return image->labels.items[index].name;
    case TABLE_PROPERTY_NAME: return image->property_names.items[index].name;
    case TABLE_SLOT_NAME: return image->slot_names.items[index].name;
    case TABLE_TAG: return image->tags.items[index].name;
    case TABLE_SYMBOL: return image->symbols.items[index].name;
    case TABLE_TYPE: return image->types.items[index].name;
    case TABLE_AXIS: return image->axes.items[index].name;
    case TABLE_LOCATION_TYPE: return image->location_types.items[index].name;
    case TABLE_PLACE:
    case TABLE_CONSTANT:
    case TABLE_LINE:
    case TABLE_DETAIL:
    case TABLE_FUNCTION:
    case TABLE_SHAPE:
    case TABLE_MATCH:
    case TABLE_CHANGE:
    case TABLE_TRANSFER:
    case TABLE_AMONG:
    case TABLE_PASSIVE:
    case TABLE_PROPERTY:
    case TABLE_SLOT:
    case TABLE_INTERACTION:
    case TABLE_COUNT:
// clang-format off
#define TABLE(id, member)
#define WORDS(id, count, names) case TABLE_##id:
// clang-format on
#include "runtime/format/tables.def"
#undef TABLE
#undef WORDS
        break;
    }
    return NO_INDEX;
}

Str table_name(const Image *image, Table table, uint32_t index) {
    if (table == TABLE_UTILITY)
        return str_from(utilities[index].name);
    return table_words[table] ? str_from(table_words[table][index])
                              : image_string(image, name_index(image, table, index));
}
