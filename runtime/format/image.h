/* A `.cxb` image in memory: what the back end fills in and the loader gives back.
 *
 * In a file, all little-endian:
 *
 *     0   the header of support/seal.h, with "CXB" 0x1A
 *     16  u32  the size of the file
 *     20  u32  n, the number of sections
 *     24  u32  the offset of each section; one ends where the next starts
 *         the sections: one for each field of Image, in the order of records.def
 *
 * Inside a section, numbers are LEB128; docs/image-format.md gives each field's encoding. */
#ifndef RUNTIME_FORMAT_IMAGE_H
#define RUNTIME_FORMAT_IMAGE_H

#include "support/str.h"
#include "support/vec.h"

#define IMAGE_MAGIC "CXB\x1A"

enum {
    IMAGE_VERSION = 1,
    IMAGE_SIZE_AT = 16,
    IMAGE_SECTION_COUNT_AT = 20,
    IMAGE_SECTIONS_AT = 24,
    IMAGE_SIZE_LIMIT = 1 << 30,
};

/* The numbers that stand for symbols and types: these plus an index. No source can write a number so large, so a value
 * says by itself which it is. */
#define FIRST_SYMBOL_VALUE 0x1p40
#define FIRST_TYPE_VALUE 0x1p41

typedef enum Table {
#define TABLE(id, member) TABLE_##id,
#define WORDS(id, count, names) TABLE_##id,
#include "runtime/format/tables.def"
#undef TABLE
#undef WORDS
    TABLE_COUNT
} Table;

typedef enum ConstantKind {
    CONSTANT_NULL = 0,
    CONSTANT_BOOLEAN = 1,
    CONSTANT_NUMBER = 2,
    CONSTANT_STRING = 3,
    CONSTANT_KIND_COUNT
} ConstantKind;

typedef enum Opcode {
#define OPCODE(id, number, ...) OP_##id = (number),
#include "runtime/format/opcodes.def"
#undef OPCODE
    OPCODE_LIMIT = 128
} Opcode;

/* A DST or SRC operand has its space in the low bits and its index above them. */
typedef enum Space { SPACE_REGISTER = 0, SPACE_GLOBAL = 1, SPACE_CONSTANT = 2, SPACE_SUBJECT = 3 } Space;

enum { SPACE_BITS = 2, SPACE_MASK = 3, OPERAND_COUNT = 4 };

typedef struct ImageInstruction {
    uint32_t opcode, operands[OPERAND_COUNT], place;
} ImageInstruction;

typedef VEC(uint32_t) IndexList;
typedef VEC(ImageInstruction) InstructionList;

#define RECORD(name, fields)                                                                                           \
    typedef struct name {                                                                                              \
        fields                                                                                                         \
    } name;                                                                                                            \
    typedef VEC(name) name##List;
#define U32(field) uint32_t field;
#define FLAG(field) bool field;
#define REAL(field) double field;
#define TEXT(field) Str field;
#define IN(field, table) uint32_t field;
#define MAYBE(field, table) uint32_t field;
#define ALL(field, table) IndexList field;
#define ONE(field, record) record field;
#define MANY(field, record) record##List field;
#define CODE(field) InstructionList field;
#include "runtime/format/records.def"

#include "runtime/format/records_end.def"

/* The text of a string index; "" for NO_INDEX. In a loaded image a NUL follows it. */
static inline Str image_string(const Image *image, uint32_t index) {
    return index == NO_INDEX ? STR("") : image->strings.items[index].text;
}

#endif
