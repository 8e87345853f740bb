/* Open addressing with linear probing, at most half full. A slot holds an index plus one, or 0 if it is free. */
#include "support/index_set.h"

static uint32_t home_of(const IndexSet *set, Str key) {
    return (uint32_t)str_hash(key) & (set->capacity - 1);
}

static uint32_t slot_after(const IndexSet *set, uint32_t slot) {
    return (slot + 1) & (set->capacity - 1);
}

static void grow(Arena *arena, IndexSet *set, ItemKey *key_of, const void *items) {
    if (set->capacity > UINT32_MAX / 2)
        arena_exhausted(arena);
    arena_release(set->slots, set->capacity * sizeof *set->slots);
    set->capacity = set->capacity ? set->capacity * 2 : 64;
    set->slots = arena_alloc_table(arena, set->capacity, sizeof *set->slots);
    for (uint32_t index = 0; index < set->count; index++) {
        uint32_t slot = home_of(set, key_of(items, index));
        while (set->slots[slot])
            slot = slot_after(set, slot);
        set->slots[slot] = index + 1;
    }
}

uint32_t index_set_claim(Arena *arena, IndexSet *set, Str key, ItemKey *key_of, const void *items) {
    if (set->count >= set->capacity / 2)
        grow(arena, set, key_of, items);
    uint32_t slot = home_of(set, key);
    while (set->slots[slot] && !str_equal(key_of(items, set->slots[slot] - 1), key))
        slot = slot_after(set, slot);
    if (!set->slots[slot])
        set->slots[slot] = ++set->count;
    return set->slots[slot] - 1;
}
