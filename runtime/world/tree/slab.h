/* Memory for things that come and go. Blocks are cut from an arena and recycled by size, so a long game stays as small
 * as its busiest moment, and everything is still freed at once. */
#ifndef RUNTIME_WORLD_TREE_SLAB_H
#define RUNTIME_WORLD_TREE_SLAB_H

#include "support/vec.h"

/* Sizes go up in steps of SLAB_STEP as far as SLAB_STEPPED, and double after that. */
enum { SLAB_STEP = 16, SLAB_STEPPED = 2048, SLAB_CLASSES = SLAB_STEPPED / SLAB_STEP + 32, SLAB_LIMIT = 1 << 29 };

typedef struct Slabs {
    Arena *arena;
    size_t used; /* bytes taken from the arena. Past SLAB_LIMIT it counts as exhausted */
    void *spare[SLAB_CLASSES];
} Slabs;

/* Zeroed. */
NEVER_NULL void *slab_take(Slabs *slabs, size_t size);

/* `size` is what the block was taken with. NULL is ignored. */
void slab_give(Slabs *slabs, void *block, size_t size);

NEVER_NULL void *slab_grow(Slabs *slabs, void *items, uint32_t *capacity, size_t item_size);

/* These serve a VEC whose items are on slabs. */
#define SLAB_RESERVE(slabs, vec, extra)                                                                                \
    while ((vec)->capacity - (vec)->count < (extra))                                                                   \
    (vec)->items = slab_grow((slabs), (vec)->items, &(vec)->capacity, sizeof *(vec)->items)

#define SLAB_PUSH(slabs, vec, ...)                                                                                     \
    do {                                                                                                               \
        SLAB_RESERVE(slabs, vec, 1);                                                                                   \
        (vec)->items[(vec)->count] = (__VA_ARGS__);                                                                    \
        (vec)->count++;                                                                                                \
    } while (0)

#define SLAB_INSERT(slabs, vec, at, ...)                                                                               \
    do {                                                                                                               \
        SLAB_RESERVE(slabs, vec, 1);                                                                                   \
        memmove((vec)->items + (at) + 1, (vec)->items + (at), ((vec)->count++ - (at)) * sizeof *(vec)->items);         \
        (vec)->items[at] = (__VA_ARGS__);                                                                              \
    } while (0)

#define SLAB_REMOVE(vec, at)                                                                                           \
    memmove((vec)->items + (at), (vec)->items + (at) + 1, (--(vec)->count - (at)) * sizeof *(vec)->items)

/* The same, shifting whichever side is shorter, so that emptying a VEC from the front takes linear time. `*skipped`
 * counts the items by which it has then moved into its block. Rewind it before it grows or is released. */
#define SLAB_REMOVE_NEARBY(vec, at, skipped)                                                                           \
    do {                                                                                                               \
        if ((at) >= (vec)->count / 2) {                                                                                \
            SLAB_REMOVE(vec, at);                                                                                      \
            break;                                                                                                     \
        }                                                                                                              \
        memmove((vec)->items + 1, (vec)->items, (at) * sizeof *(vec)->items);                                          \
        (vec)->items++;                                                                                                \
        (vec)->count--;                                                                                                \
        (vec)->capacity--;                                                                                             \
        ++*(skipped);                                                                                                  \
    } while (0)

#define SLAB_REWIND(vec, skipped)                                                                                      \
    do {                                                                                                               \
        if (!*(skipped))                                                                                               \
            break;                                                                                                     \
        (vec)->items = memmove((vec)->items - *(skipped), (vec)->items, (vec)->count * sizeof *(vec)->items);          \
        (vec)->capacity += *(skipped);                                                                                 \
        *(skipped) = 0;                                                                                                \
    } while (0)

#define SLAB_RELEASE(slabs, vec) slab_give((slabs), (vec)->items, (vec)->capacity * sizeof *(vec)->items)

#endif
