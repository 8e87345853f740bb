/* Interned text. Two Names of one Interner are equal exactly when they are the same pointer, and their ids are dense,
 * in order of first use, so they can index arrays. A Name lives as long as the arena. */
#ifndef SUPPORT_INTERN_H
#define SUPPORT_INTERN_H

#include "support/str.h"

typedef const struct Atom {
    uint32_t id, hash, length;
    char text[]; /* followed by a NUL */
} * Name;

/* A zeroed Interner is empty. Adding to one spoils any copy of it, though not its Names. */
typedef struct Interner {
    Name *table;
    uint32_t count, capacity;
} Interner;

NEVER_NULL Name intern(Arena *arena, Interner *interner, Str text);

/* NULL if the text has not been interned. */
Name intern_find(const Interner *interner, Str text);

static inline Str name_str(Name name) {
    return (Str){name->text, name->length};
}

#endif
