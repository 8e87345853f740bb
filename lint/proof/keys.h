/* A hash table from strings of words to numbers, for the millions of keys of a search. It uses open addressing with
 * linear probing. The keys lie end to end in one array, and a slot holds a key's hash, so a look-up touches two cache
 * lines. A zeroed table is empty. */
#ifndef LINT_PROOF_KEYS_H
#define LINT_PROOF_KEYS_H

#include "support/vec.h"

typedef struct StateKey {
    const uint64_t *words;
    uint32_t length, hash;
} StateKey;

typedef struct KeySlot {
    uint32_t hash;
    uint32_t entry; /* where the key starts in `words`; 0 in an empty slot */
} KeySlot;

typedef struct KeyTable {
    KeySlot *slots;
    uint32_t count, capacity;
    VEC(uint64_t) words; /* each key follows a word with its length and its number */
} KeyTable;

StateKey key_of_words(const uint64_t *words, uint32_t length);

/* The key's entry, or 0. */
uint32_t keys_find(const KeyTable *table, StateKey key);

/* Adds a key that is not there, and gives its entry. */
uint32_t keys_add(Arena *arena, KeyTable *table, StateKey key, uint32_t number);

static inline uint32_t keys_number(const KeyTable *table, uint32_t entry) {
    return (uint32_t)table->words.items[entry - 1];
}

/* Valid until the next key is added. */
static inline const uint64_t *keys_words(const KeyTable *table, uint32_t entry) {
    return &table->words.items[entry];
}

/* With the smaller arrays of slots that it has left behind in the arena. */
static inline size_t keys_bytes(const KeyTable *table) {
    return 2 * sizeof(KeySlot) * table->capacity + sizeof(uint64_t) * table->words.count;
}

#endif
