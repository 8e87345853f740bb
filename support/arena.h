/* Memory that is handed out zeroed and freed all at once, so that error paths have nothing to clean up.
 *
 * Allocation never returns NULL. When the system has no memory left, it jumps to `on_exhausted`; the entry points of
 * the compiler and the runtime set that, and turn it into an ordinary error. Without one it aborts. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/base.h"

#include <setjmp.h>

/* Told of each large block before it is filled, so that the system can back it with huge pages. Without that, a large
 * compilation spends a quarter of its time on page faults. */
typedef void PageAdvisor(char *block, size_t size);

enum { HUGE_PAGE = 2 << 20 };

/* A zeroed Arena is empty and ready. It must not be moved once it is in use. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    char *next;  /* the unused part of the current block */
    size_t left; /* its size */
    size_t block_size;
    struct ArenaSpare *spares; /* other unused parts; see arena_recycle */
    jmp_buf *on_exhausted;
    PageAdvisor *advise_pages; /* may be NULL */
} Arena;

/* An empty arena that gets memory, and runs out of it, as another does. */
static inline Arena arena_like(const Arena *other) {
    return (Arena){.on_exhausted = other->on_exhausted, .advise_pages = other->advise_pages};
}

/* The same without huge pages, each of which takes its whole size once it is touched. It is for a syntax tree, which is
 * in memory at the peak of a compilation. */
static inline Arena arena_of_small_pages(const Arena *other) {
    return (Arena){.on_exhausted = other->on_exhausted};
}

/* Aligned for pointers and doubles. */
NEVER_NULL void *arena_alloc(Arena *arena, size_t size);
NEVER_NULL void *arena_alloc_array(Arena *arena, size_t count, size_t size);
NEVER_NULL void *arena_copy(Arena *arena, const void *data, size_t size);

/* An array for a hash table, whose slots are read before they are written. That would fault twice on each new page. */
NEVER_NULL void *arena_alloc_table(Arena *arena, size_t count, size_t size);

/* Enlarges an allocation, perhaps moving it. The added bytes are not zeroed. `data` is NULL when `old_size` is 0. */
NEVER_NULL void *arena_grow(Arena *arena, void *data, size_t old_size, size_t new_size);

/* Says that an allocation of that size will not be used again. A large one goes back to the system at once. */
void arena_release(void *data, size_t size);

/* Takes back a small allocation, of some kilobytes, to hand its bytes out again before any that are new. */
void arena_recycle(Arena *arena, void *data, size_t size);

/* Frees everything. The arena can be used again. */
void arena_free(Arena *arena);

/* Acts as if the system had no memory left. */
_Noreturn void arena_exhausted(Arena *arena);

/* Asks the processor to fetch what was allocated a little after `data`. It speeds a walk over many linked records that
 * goes nearly in the order in which they were made. Any address may be given, since a prefetch cannot fault. */
static inline void arena_prefetch_after(const void *data) {
    enum { DISTANCE = 2048, CACHE_LINE = 64 };
    PREFETCH((uintptr_t)data + DISTANCE);
    PREFETCH((uintptr_t)data + DISTANCE + CACHE_LINE);
}

#define NEW(arena, T) ((T *)arena_alloc((arena), sizeof(T)))
#define NEW_ARRAY(arena, T, count) ((T *)arena_alloc_array((arena), (count), sizeof(T)))

#endif
