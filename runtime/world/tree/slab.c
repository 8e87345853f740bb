#include "runtime/world/tree/slab.h"

#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

/* Rounds the size up to that of its class. */
static size_t class_of(size_t *size) {
    if (*size <= SLAB_STEPPED) {
        size_t steps = *size ? (*size + SLAB_STEP - 1) / SLAB_STEP : 1;
        *size = steps * SLAB_STEP;
        return steps;
    }
    size_t index = SLAB_STEPPED / SLAB_STEP, rounded = SLAB_STEPPED;
    for (; rounded < *size; rounded *= 2)
        index++;
    *size = rounded;
    return index;
}

void *slab_take(Slabs *slabs, size_t size) {
    if (size > SLAB_LIMIT)
        arena_exhausted(slabs->arena);
    void **spare = &slabs->spare[class_of(&size)], *block = *spare;
    if (block) {
        ASAN_UNPOISON_MEMORY_REGION(block, size);
        *spare = *(void **)block;
        return memset(block, 0, size);
    }
    slabs->used += size;
    if (slabs->used > SLAB_LIMIT)
        arena_exhausted(slabs->arena);
    return arena_alloc(slabs->arena, size);
}

void slab_give(Slabs *slabs, void *block, size_t size) {
    if (!block)
        return;
    void **spare = &slabs->spare[class_of(&size)];
    *(void **)block = *spare;
    *spare = block;
    ASAN_POISON_MEMORY_REGION(block, size);
}

void *slab_grow(Slabs *slabs, void *items, uint32_t *capacity, size_t item_size) {
    uint32_t grown = *capacity ? *capacity * 2 : 2;
    void *larger = slab_take(slabs, grown * item_size);
    if (items)
        memcpy(larger, items, *capacity * item_size);
    slab_give(slabs, items, *capacity * item_size);
    *capacity = grown;
    return larger;
}
