/* A value in 64 bits. Doubles are themselves; everything else lives in NaNs that arithmetic never produces, with a tag
 * in the top 16 bits. Whole numbers that fit 32 bits usually take the integer form, which is faster and means the same.
 *
 * A variable keeps the type of its first value even while it holds null, so a null in a variable carries that type in
 * its low bits. Copying a value out of a variable drops them. */
#ifndef RUNTIME_VM_VALUE_H
#define RUNTIME_VM_VALUE_H

#include "support/tables/types.h"

typedef uint64_t Value;

enum {
    TAG_TEXT_BUFFER = 0, /* a cell of the heap, but never a value */
    TAG_UNSET = 0xFFF9,  /* a variable that has not been assigned */
    TAG_NULL = 0xFFFA,
    TAG_BOOLEAN = 0xFFFB,
    TAG_OBJECT = 0xFFFC,
    TAG_ARRAY = 0xFFFD,
    TAG_STRING = 0xFFFE,
    TAG_INTEGER = 0xFFFF,
};

#define TAGGED(tag, payload) ((Value)(tag) << 48 | (Value)(payload))
#define VALUE_UNSET TAGGED(TAG_UNSET, 0)
#define VALUE_NULL TAGGED(TAG_NULL, 0)

/* The start of everything on the heap. */
typedef struct HeapCell {
    struct HeapCell *next;
    uint16_t tag;
    bool marked;        /* always, for a program's constants, which are in no heap */
    uint8_t size_class; /* see heap.c */
} HeapCell;

/* The bytes of some long strings, each of which is a prefix of them; see strings.h. */
typedef struct TextBuffer {
    HeapCell cell;
    char *bytes; /* after `offsets`, and followed by a NUL */
    uint32_t length, capacity;
    bool is_sealed;     /* nothing more may be added */
    uint32_t indexed;   /* how many of `offsets` are known */
    uint32_t offsets[]; /* of characters, at a fixed stride */
} TextBuffer;

typedef struct String {
    HeapCell cell;
    const char *text;   /* `own`, a constant's text, or its buffer's bytes, after which no NUL need follow */
    TextBuffer *buffer; /* NULL in a short one */
    uint32_t length;
    uint32_t scalars, hash; /* each 0 until it is first needed */
    bool is_copied;         /* `text` is instead a copy of those, from malloc */
    char own[];
} String;

/* An array or an object. */
typedef struct Container {
    HeapCell cell;
    struct Container *unscanned; /* the collector's list */
    uint32_t count, capacity;
    Value *values;     /* `initial` until it grows */
    String **keys;     /* of an object, in order of insertion; its literal's own until it grows */
    uint32_t *buckets; /* of a large object: each key's position plus one, by hash */
    Value initial[];
} Container;

static inline unsigned value_tag(Value value) {
    return (unsigned)(value >> 48);
}

static inline bool value_is_integer(Value value) {
    return value >= TAGGED(TAG_INTEGER, 0);
}

static inline bool value_is_number(Value value) {
    return value < VALUE_UNSET || value_is_integer(value);
}

static inline bool value_is_null_or_unset(Value value) {
    return value_tag(value) - TAG_UNSET <= TAG_NULL - TAG_UNSET;
}

static inline Value value_of_integer(int32_t integer) {
    return TAGGED(TAG_INTEGER, (uint32_t)integer);
}

static inline Value value_of_double(double number) {
    Value value;
    memcpy(&value, &number, sizeof value);
    return value;
}

/* In the integer form if it has one. */
static inline Value value_of_number(double number) {
    bool whole = number >= INT32_MIN && number <= INT32_MAX && number == (int32_t)number;
    return whole ? value_of_integer((int32_t)number) : value_of_double(number);
}

static inline Value value_of_boolean(bool truth) {
    return TAGGED(TAG_BOOLEAN, truth);
}

static inline Value value_of_cell(const HeapCell *cell) {
    return TAGGED(cell->tag, (uintptr_t)cell);
}

static inline int32_t value_integer(Value value) {
    return (int32_t)(uint32_t)value;
}

/* Of either form. Any other value gives NaN. */
static inline double value_number(Value value) {
    double number;
    memcpy(&number, &value, sizeof number);
    return value_is_integer(value) ? value_integer(value) : value < VALUE_UNSET ? number : __builtin_nan("");
}

static inline void *value_pointer(Value value) {
    return (void *)(uintptr_t)(value & (((Value)1 << 48) - 1));
}

static inline Container *container_of(Value value) {
    return value_pointer(value);
}

static inline Str string_str(const String *string) {
    return (Str){string->text, string->length};
}

/* TYPE_NONE for an unassigned variable. */
static inline Type value_type(Value value) {
    switch (value_tag(value)) {
    case TAG_UNSET: return TYPE_NONE;
    case TAG_NULL: return TYPE_NULL;
    case TAG_BOOLEAN: return TYPE_BOOLEAN;
    case TAG_OBJECT: return TYPE_OBJECT;
    case TAG_ARRAY: return TYPE_ARRAY;
    case TAG_STRING: return TYPE_STRING;
    default: return TYPE_NUMBER;
    }
}

#endif
