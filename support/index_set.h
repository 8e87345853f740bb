/* A hash set of the indices of an array, by which its owner stores each distinct item once. The keys stay in the array,
 * so an item costs 8 to 16 bytes here, far less than in a Map. A zeroed one is empty. */
#ifndef SUPPORT_INDEX_SET_H
#define SUPPORT_INDEX_SET_H

#include "support/str.h"

typedef struct IndexSet {
    uint32_t *slots;
    uint32_t count, capacity;
} IndexSet;

/* The bytes by which an item is known. */
typedef Str ItemKey(const void *items, uint32_t index);

/* The index of the item that has this key. If there is none it gives the next index, and the caller appends the item.
 */
uint32_t index_set_claim(Arena *arena, IndexSet *set, Str key, ItemKey *key_of, const void *items);

#endif
