/* records.def and opcodes.def as data, for the code that walks any record or instruction. */
#ifndef RUNTIME_FORMAT_SCHEMA_H
#define RUNTIME_FORMAT_SCHEMA_H

#include "runtime/format/image.h"

typedef enum FieldKind {
    FIELD_U32,
    FIELD_U64,
    FIELD_FLAG,
    FIELD_REAL,
    FIELD_TEXT,
    FIELD_IN,
    FIELD_MAYBE,
    FIELD_ALL,
    FIELD_ONE,
    FIELD_MANY,
    FIELD_CODE,
} FieldKind;

typedef struct FieldSchema {
    const char *name;
    FieldKind kind;
    size_t size, alignment;
    Table table;
    const struct RecordSchema *record;
    uint32_t since;  /* the first version that has it; 0 for the very first */
    double fallback; /* what a number or a flag is in an older one */
} FieldSchema;

typedef struct RecordSchema {
    size_t size, field_count;
    const FieldSchema *fields;
} RecordSchema;

/* Every list has this layout. */
typedef VEC(char) AnyList;

extern const RecordSchema *const image_schema;

/* The offset of a field, given in `*cursor` the end of the one before it (0 for the first), which is moved on. */
static inline size_t field_offset(const FieldSchema *field, size_t *cursor) {
    size_t offset = (*cursor + field->alignment - 1) / field->alignment * field->alignment;
    *cursor = offset + field->size;
    return offset;
}

static inline AnyList list_at(const void *field) {
    AnyList list;
    memcpy(&list, field, sizeof list);
    return list;
}

typedef enum Domain { DOMAIN_CORE, DOMAIN_SCRIPT, DOMAIN_STORY, DOMAIN_WORLD } Domain;

typedef enum OperandKind {
    OPERAND_NONE,
    OPERAND_DST,
    OPERAND_SRC,
    OPERAND_ARGS,
    OPERAND_COUNT_OF_ARGS,
    OPERAND_TO,
    OPERAND_NUM,
    OPERAND_FLAG,
    OPERAND_IN,
    OPERAND_MAYBE,
} OperandKind;

typedef struct OperandSchema {
    OperandKind kind;
    Table table;
} OperandSchema;

typedef struct OpcodeSchema {
    const char *name; /* NULL for a number that is no opcode */
    Domain domain;
    bool goes_on;
    OperandSchema operands[OPERAND_COUNT];
} OpcodeSchema;

extern const OpcodeSchema opcode_schemas[OPCODE_LIMIT];

uint32_t table_size(const Image *image, Table table);

/* The name of an entry of a table, or an empty Str for the tables whose entries have none. */
Str table_name(const Image *image, Table table, uint32_t index);

#endif
