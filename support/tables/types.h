/* The types of values, for the IR and the VM. A Type is a set of them, and its bits reach images. */
#ifndef SUPPORT_TABLES_TYPES_H
#define SUPPORT_TABLES_TYPES_H

#include "support/buf.h"

typedef uint8_t Type;

enum {
    TYPE_NONE = 0, /* no value: a statement */
    TYPE_NUMBER = 1,
    TYPE_STRING = 2,
    TYPE_BOOLEAN = 4,
    TYPE_NULL = 8,
    TYPE_ARRAY = 16,
    TYPE_OBJECT = 32,
    TYPE_ANY = 63,
    TYPE_ENTITY = 64, /* an object of a simulated world, or none */
};

/* `number`, `number | string`, `any`. */
void type_add(Buf *out, Type type);
const char *type_name(Arena *arena, Type type);

/* `a number`, `an array`, `a string or an array`. */
const char *type_phrase(Arena *arena, Type type);

#endif
