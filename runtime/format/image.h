/* A `.cxb` image in memory: what the back end fills in and the loader gives back.
 *
 * In a file, all little-endian:
 *
 *     0   the header of support/seal.h, with "CXB" 0x1A
 *     16  u32  the size of the file
 *     20  u32  n, the number of sections
 *     24  u32  the offset of each section; one ends where the next starts
 *         the sections: one for each field that Image has in this version, in the order of records.def
 *
 * Inside a section, numbers are LEB128; docs/embedding/image-format.md gives each field's encoding. */
#ifndef RUNTIME_FORMAT_IMAGE_H
#define RUNTIME_FORMAT_IMAGE_H

#include "support/str.h"
#include "support/vec.h"

#define IMAGE_MAGIC "CXB\x1A"

enum {
    IMAGE_VERSION = 2,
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
} Opcode;

enum { OPCODE_LIMIT = 128 };

/* These shorten switches, which have no `default`: `case ANY_VM_OPCODE:`. The VM's are the CORE and SCRIPT ones. */
// clang-format off
#define ANY_VM_OPCODE \
    OP_MOVE: case OP_NEGATE: case OP_ADD: case OP_SUBTRACT: case OP_MULTIPLY: case OP_DIVIDE: case OP_REMAINDER: \
    case OP_OR_ZERO: case OP_JUMP: case OP_IF: case OP_IF_EQUAL: case OP_IF_DIFFERS: case OP_IF_LESS: \
    case OP_IF_AT_MOST: case OP_IF_GREATER: case OP_IF_AT_LEAST: case OP_RETURN: case OP_TALLY: case OP_CONCAT: \
    case OP_ARRAY: case OP_OBJECT: case OP_GET: case OP_PUT: case OP_CALL: case OP_UTILITY: case OP_FAIL: \
    case OP_LABEL: case OP_GO: case OP_GO_NAMED: case OP_GOSUB: case OP_GOSUB_NAMED: case OP_RESUME
#define ANY_STORY_OPCODE \
    OP_SAY: case OP_PRESENT: case OP_COMMAND: case OP_OPTION: case OP_CHOOSE: case OP_BATTLE: case OP_END: \
    case OP_STATEMENT: case OP_ROLE
#define ANY_WORLD_QUERY \
    OP_ID_OF: case OP_READ: case OP_BOUND: case OP_IN_STAGE: case OP_FROM_STAGE: case OP_IN_SLOT: case OP_MATCHES: \
    case OP_CONTAINS: case OP_CAN_BECOME
#define ANY_WORLD_ACTION \
    OP_BY_ID: case OP_INSTANCE: case OP_SET: case OP_INCREASE: case OP_TRANSFER: case OP_DESTROY: case OP_SPAWN: \
    case OP_RELOCATE: case OP_BECOME: case OP_SIGNAL: case OP_AMONG: case OP_CANDIDATE: case OP_DRAW: \
    case OP_SCENE
// clang-format on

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
/* A field's name is its first argument. */
#define MEMBER_OF(type, name, ...) type name;
#define U32(...) MEMBER_OF(uint32_t, __VA_ARGS__, )
#define U64(...) MEMBER_OF(uint64_t, __VA_ARGS__, )
#define FLAG(...) MEMBER_OF(bool, __VA_ARGS__, )
#define REAL(...) MEMBER_OF(double, __VA_ARGS__, )
#define TEXT(...) MEMBER_OF(Str, __VA_ARGS__, )
#define IN(...) MEMBER_OF(uint32_t, __VA_ARGS__, )
#define MAYBE(...) MEMBER_OF(uint32_t, __VA_ARGS__, )
#define ALL(...) MEMBER_OF(IndexList, __VA_ARGS__, )
#define RECORD_MEMBER(suffix, name, record, ...) record##suffix name;
#define ONE(...) RECORD_MEMBER(, __VA_ARGS__, )
#define MANY(...) RECORD_MEMBER(List, __VA_ARGS__, )
#define CODE(...) MEMBER_OF(InstructionList, __VA_ARGS__, )
#include "runtime/format/records.def"

#include "runtime/format/records_end.def"
#undef MEMBER_OF
#undef RECORD_MEMBER

/* The text of a string index; "" for NO_INDEX. In a loaded image a NUL follows it. */
static inline Str image_string(const Image *image, uint32_t index) {
    return index == NO_INDEX ? STR("") : image->strings.items[index].text;
}

/* The same as a C string, but NULL for NO_INDEX. */
static inline const char *image_string_or_null(const Image *image, uint32_t index) {
    return index == NO_INDEX ? NULL : image_string(image, index).data;
}

#endif
