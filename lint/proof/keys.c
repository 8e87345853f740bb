#include "lint/proof/keys.h"

#include "support/map.h"

StateKey key_of_words(const uint64_t *words, uint32_t length) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < length; i++) {
        hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return (StateKey){words, length, (uint32_t)(hash * 0xBF58476D1CE4E5B9U >> 32)};
}

static bool is_key_at(const KeyTable *table, uint32_t entry, StateKey key) {
    const uint64_t *words = keys_words(table, entry);
    if (words[-1] >> 32 != key.length)
        return false;
    uint64_t difference = 0;
    for (uint32_t i = 0; i < key.length; i++)
        difference |= words[i] ^ key.words[i];
    return !difference;
}

uint32_t keys_find(const KeyTable *table, StateKey key) {
    uint32_t mask = table->capacity - 1;
    for (uint32_t at = key.hash & mask; table->capacity && table->slots[at].entry; at = (at + 1) & mask)
        if (table->slots[at].hash == key.hash && is_key_at(table, table->slots[at].entry, key))
            return table->slots[at].entry;
    return 0;
}

static void insert_slot(KeyTable *table, KeySlot slot) {
    uint32_t mask = table->capacity - 1, at = slot.hash & mask;
    while (table->slots[at].entry)
        at = (at + 1) & mask;
    table->slots[at] = slot;
}

static void grow(Arena *arena, KeyTable *table) {
    const KeySlot *old = table->slots;
    uint32_t count = table->capacity;
    table->slots = arena_alloc_table(arena, MAX(2 * count, 64), sizeof(KeySlot));
    table->capacity = MAX(2 * count, 64);
    for (uint32_t i = 0; i < count; i++)
        if (old[i].entry)
            insert_slot(table, old[i]);
}

uint32_t keys_add(Arena *arena, KeyTable *table, StateKey key, uint32_t number) {
    if (table->count >= table->capacity / 2)
        grow(arena, table);
    VEC_PUSH(arena, &table->words, key_of_pair(key.length, number));
    uint32_t entry = table->words.count;
    for (uint32_t i = 0; i < key.length; i++)
        VEC_PUSH(arena, &table->words, key.words[i]);
    insert_slot(table, (KeySlot){key.hash, entry});
    table->count++;
    return entry;
}
