/* Growable arrays on an arena. A zeroed one is empty. Pushing may move the items.
 *
 *     VEC(Span) spans = {0};
 *     VEC_PUSH(arena, &spans, span);
 *     FOR_EACH (Span, it, spans)
 *         use(*it);
 *
 * These macros evaluate their `vec` argument more than once. */
#ifndef SUPPORT_VEC_H
#define SUPPORT_VEC_H

#include "support/arena.h"
#include "support/sort.h"

#include <stdlib.h>

#define VEC(T)                                                                                                         \
    struct {                                                                                                           \
        T *items;                                                                                                      \
        uint32_t count, capacity;                                                                                      \
    }

/* `value` is evaluated after room is made, and must not itself push to `vec`. */
#define VEC_PUSH(arena, vec, ...)                                                                                      \
    do {                                                                                                               \
        if ((vec)->count == (vec)->capacity)                                                                           \
            (vec)->items = vec_grow((arena), (vec)->items, &(vec)->capacity, sizeof *(vec)->items);                    \
        (vec)->items[(vec)->count] = (__VA_ARGS__);                                                                    \
        (vec)->count++;                                                                                                \
    } while (0)

/* Gives an empty one room for exactly that many items. */
#define VEC_RESERVE(arena, vec, room)                                                                                  \
    do {                                                                                                               \
        (vec)->capacity = (room);                                                                                      \
        if ((vec)->capacity)                                                                                           \
            (vec)->items = arena_alloc_array((arena), (vec)->capacity, sizeof *(vec)->items);                          \
    } while (0)

/* Empties it, and gives its memory back early. */
#define VEC_RELEASE(vec)                                                                                               \
    (arena_release((vec)->items, (vec)->capacity * sizeof *(vec)->items), (vec)->items = NULL,                         \
     (vec)->count = (vec)->capacity = 0)

#define VEC_LAST(vec) ((vec).items[(vec).count - 1])

#define VEC_SORT(vec, compare) stable_sort((vec).items, (vec).count, sizeof *(vec).items, (compare))

/* `it` points at each item in turn. Serves anything with `items` and `count`; the loop must not push to it. */
#define FOR_EACH(T, it, vec) for (T *it = (vec).items; it && it < (vec).items + (vec).count; it++)

static inline void *vec_grow(Arena *arena, void *items, uint32_t *capacity, size_t item_size) {
    size_t old = *capacity;
    if (old > UINT32_MAX / 2)
        arena_exhausted(arena);
    uint32_t grown = old ? (uint32_t)old * 2 : 2;
    items = arena_grow(arena, items, old * item_size, grown * item_size);
    *capacity = grown;
    return items;
}

#endif
