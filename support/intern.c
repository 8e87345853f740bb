#include "support/intern.h"

static Name *probe(const Interner *interner, Str text, uint32_t hash) {
    uint32_t mask = interner->capacity - 1;
    for (uint32_t at = hash & mask;; at = (at + 1) & mask) {
        Name name = interner->table[at];
        if (!name || (name->hash == hash && str_equal(name_str(name), text)))
            return &interner->table[at];
    }
}

static void grow(Arena *arena, Interner *interner) {
    Interner grown = {.count = interner->count, .capacity = interner->capacity ? interner->capacity * 2 : 128};
    grown.table = arena_alloc_table(arena, grown.capacity, sizeof(Name));
    for (uint32_t i = 0; i < interner->capacity; i++) {
        Name name = interner->table[i];
        if (name)
            *probe(&grown, name_str(name), name->hash) = name;
    }
    arena_release(interner->table, interner->capacity * sizeof(Name));
    *interner = grown;
}

Name intern(Arena *arena, Interner *interner, Str text) {
    if (interner->count >= interner->capacity / 2)
        grow(arena, interner);
    uint32_t hash = (uint32_t)str_hash(text);
    Name *entry = probe(interner, text, hash);
    if (*entry)
        return *entry;
    struct Atom *atom = arena_alloc(arena, sizeof *atom + text.length + 1);
    atom->id = interner->count++;
    atom->hash = hash;
    atom->length = (uint32_t)text.length;
    if (text.length)
        memcpy(atom->text, text.data, text.length);
    return *entry = atom;
}

Name intern_find(const Interner *interner, Str text) {
    return interner->capacity ? *probe(interner, text, (uint32_t)str_hash(text)) : NULL;
}
