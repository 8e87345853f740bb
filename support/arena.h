/* Memory that is handed out zeroed and freed all at once, so that error paths have nothing to clean up.
 *
 * Allocation never returns NULL. When the system has no memory left, it jumps to `on_exhausted`; the entry points of
 * the compiler and the runtime set that, and turn it into an ordinary error. Without one it aborts.
 *
 * That jump skips the code that would have freed things. So a scratch arena is the child of one that outlives the jump,
 * and what another library allocates is held by an object with a finaliser. Freeing the parent frees both. */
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
    struct Arena *parent;             /* may be NULL */
    struct ArenaBlock *blocks;        /* without a parent */
    struct ArenaBlock **child_blocks; /* with one: the list is an object of the parent's, from the first block on */
    char *next;                       /* the unused part of the current block */
    size_t left;                      /* its size */
    size_t block_size;
    struct ArenaSpare *spares; /* other unused parts; see arena_recycle */
    jmp_buf *on_exhausted;
    PageAdvisor *advise_pages; /* may be NULL */
} Arena;

/* An empty arena that gets memory, and runs out of it, as its parent does. It is freed with the parent at the latest,
 * and cannot be used after that. The two must stay on one thread. */
static inline Arena arena_child(Arena *parent) {
    return (Arena){.parent = parent, .on_exhausted = parent->on_exhausted, .advise_pages = parent->advise_pages};
}

/* The same without huge pages, each of which takes its whole size once it is touched. It is for a syntax tree, which is
 * in memory at the peak of a compilation. */
static inline Arena arena_child_of_small_pages(Arena *parent) {
    return (Arena){.parent = parent, .on_exhausted = parent->on_exhausted};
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

/* A zeroed object, aligned for any type, on which `finaliser` is called once: by arena_finalise, or else when the arena
 * is freed. By then the arena's other objects may be gone. */
typedef void Finaliser(void *object);
NEVER_NULL void *arena_alloc_with_finaliser(Arena *arena, size_t size, Finaliser *finaliser);

/* Finalises and frees such an object now. */
void arena_finalise(void *object);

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
