/* Open addressing with linear probing, at most three quarters full. An entry whose value is 0 is free. */
#include "support/map.h"

typedef struct MapEntry {
    uint64_t key;
    uint64_t value; /* a pointer, or an index plus one, which for NO_INDEX takes more than 32 bits */
} MapEntry;

static MapEntry *probe(const Map *map, uint64_t key) {
    uint32_t mask = map->capacity - 1;
    uint32_t at = (uint32_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15u >> 32) & mask;
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & mask;
    return &map->entries[at];
}

static void grow(Arena *arena, Map *map) {
    if (map->capacity > UINT32_MAX / 2)
        arena_exhausted(arena);
    Map grown = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 8};
    grown.entries = arena_alloc_table(arena, grown.capacity, sizeof(MapEntry));
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].value)
            *probe(&grown, map->entries[i].key) = map->entries[i];
    map_release(map);
    *map = grown;
}

static uint64_t get(const Map *map, uint64_t key) {
    return map->capacity ? probe(map, key)->value : 0;
}

static bool put(Arena *arena, Map *map, uint64_t key, uint64_t value) {
    if (map->count >= map->capacity / 4 * 3)
        grow(arena, map);
    MapEntry *entry = probe(map, key);
    bool added = !entry->value;
    map->count += added;
    *entry = (MapEntry){key, value};
    return added;
}

void *map_get(const Map *map, uint64_t key) {
    return (void *)(uintptr_t)get(map, key);
}

void map_put(Arena *arena, Map *map, uint64_t key, const void *value) {
    put(arena, map, key, (uintptr_t)value);
}

uint32_t map_get_index(const Map *map, uint64_t key) {
    return (uint32_t)get(map, key) - 1;
}

void map_put_index(Arena *arena, Map *map, uint64_t key, uint32_t index) {
    put(arena, map, key, (uint64_t)index + 1);
}

void map_release(Map *map) {
    arena_release(map->entries, map->capacity * sizeof(MapEntry));
    *map = (Map){0};
}

bool map_add(Arena *arena, Map *map, uint64_t key) {
    return put(arena, map, key, 1);
}
