/* A hash table from 64-bit keys to pointers or indices, on an arena. A zeroed one is empty. It cannot be iterated, so
 * that no output can depend on its order. To key on text, intern it and use the Name's id. Adding to one spoils any
 * copy of it. */
#ifndef SUPPORT_MAP_H
#define SUPPORT_MAP_H

#include "support/arena.h"

typedef struct Map {
    struct MapEntry *entries;
    uint32_t count, capacity;
} Map;

static inline uint64_t key_of_pair(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

static inline uint64_t key_of_pointer(const void *pointer) {
    return (uintptr_t)pointer;
}

/* NULL where the key is absent. A stored value must not be NULL. */
void *map_get(const Map *map, uint64_t key);
void map_put(Arena *arena, Map *map, uint64_t key, const void *value);

/* NO_INDEX where the key is absent. */
uint32_t map_get_index(const Map *map, uint64_t key);
void map_put_index(Arena *arena, Map *map, uint64_t key, uint32_t index);

/* Empties it, and gives its memory back early. */
void map_release(Map *map);

/* Uses the map as a set. True if the key is new. */
bool map_add(Arena *arena, Map *map, uint64_t key);

#endif
