/* Small allocations are cut from shared blocks. A large one has a block to itself, so that a growing array is
 * reallocated instead of leaving its old copies behind. */
#include "support/arena.h"

#include <stdlib.h>
#include <string.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#endif

/* Under AddressSanitizer a poisoned gap follows each allocation, or the arena would hide overruns. */
#ifdef SANITIZED
#include <sanitizer/asan_interface.h>
enum { GAP = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif

enum { ALIGNMENT = 8, LARGE = 8 << 10, FIRST_BLOCK = 1 << 10, LARGEST_BLOCK = 8 << 20 };
enum { SMALL_PAGE = 4 << 10 };

typedef struct ArenaBlock {
    _Alignas(max_align_t) struct ArenaBlock *next;
    struct ArenaBlock **link; /* the pointer that points here */
    Finaliser *finaliser;     /* of the object that fills the block, or NULL */
} ArenaBlock;

/* An unused part of a block that has been put aside, at its own start. They form a stack. */
typedef struct ArenaSpare {
    struct ArenaSpare *below;
    size_t size;
} ArenaSpare;

void arena_exhausted(Arena *arena) {
    if (arena->on_exhausted)
        longjmp(*arena->on_exhausted, 1);
    abort();
}

static void *link_block(ArenaBlock *block) {
    *block->link = block;
    if (block->next)
        block->next->link = &block->next;
    return block + 1;
}

static void free_block(ArenaBlock *block) {
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    if (block->finaliser)
        block->finaliser(block + 1);
    free(block);
}

static void free_blocks(void *list) {
    for (ArenaBlock *block = *(ArenaBlock **)list, *next; block; block = next) {
        next = block->next;
        free_block(block);
    }
}

/* NULL if there is no memory, since a child and its parent may have different places to jump to. */
static void *try_add_block(Arena *arena, size_t size, Finaliser *finaliser) {
    if (arena->parent && !arena->child_blocks)
        arena->child_blocks = try_add_block(arena->parent, sizeof(ArenaBlock *), free_blocks);
    ArenaBlock **list = arena->parent ? arena->child_blocks : &arena->blocks;
    ArenaBlock *block = list && size < SIZE_MAX / 2 ? calloc(1, sizeof *block + size) : NULL;
    if (!block)
        return NULL;
    if (arena->advise_pages && size >= HUGE_PAGE)
        arena->advise_pages((char *)block, size);
    *block = (ArenaBlock){*list, list, finaliser};
    return link_block(block);
}

void *arena_alloc_with_finaliser(Arena *arena, size_t size, Finaliser *finaliser) {
    void *object = try_add_block(arena, size, finaliser);
    if (!object)
        arena_exhausted(arena);
    return object;
}

void arena_finalise(void *object) {
    free_block((ArenaBlock *)object - 1);
}

static void *add_block(Arena *arena, size_t size) {
    return arena_alloc_with_finaliser(arena, size, NULL);
}

/* A block of huge pages starts at one. What is skipped for that is never touched, and so takes no memory. */
static void start_shared_block(Arena *arena, size_t least) {
    size_t size = arena->block_size * (arena->block_size < LARGE ? 8 : 2);
    size = arena->block_size = MAX(MIN(size, (size_t)LARGEST_BLOCK), MAX(least, (size_t)FIRST_BLOCK));
    size_t slack = arena->advise_pages && size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *block = add_block(arena, size + slack);
    size_t skipped = slack ? -(uintptr_t)block % HUGE_PAGE : 0;
    arena->next = block + skipped;
    arena->left = size + slack - skipped;
    ASAN_POISON_MEMORY_REGION(arena->next, arena->left);
}

static void take_spare(Arena *arena) {
    ArenaSpare *spare = arena->spares;
    arena->next = (char *)spare;
    arena->left = spare->size;
    arena->spares = spare->below;
    *spare = (ArenaSpare){0};
    ASAN_POISON_MEMORY_REGION(spare, sizeof *spare);
}

void arena_recycle(Arena *arena, void *data, size_t size) {
    if (arena->left >= sizeof(ArenaSpare)) {
        ArenaSpare *spare = (void *)arena->next;
        ASAN_UNPOISON_MEMORY_REGION(spare, sizeof *spare);
        *spare = (ArenaSpare){arena->spares, arena->left};
        arena->spares = spare;
    }
    arena->next = memset(data, 0, size);
    arena->left = size;
    ASAN_POISON_MEMORY_REGION(data, size);
}

/* False if the next spare is too small as well. */
static NOINLINE bool make_room(Arena *arena, size_t taken) {
    if (arena->spares)
        take_spare(arena);
    else
        start_shared_block(arena, 2 * taken);
    return taken < arena->left;
}

void *arena_alloc(Arena *arena, size_t size) {
    if (size >= LARGE)
        return add_block(arena, size);
    size_t taken = (size + GAP + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (UNLIKELY(taken >= arena->left) && !make_room(arena, taken))
        return add_block(arena, size);
    void *data = arena->next;
    arena->next += taken;
    arena->left -= taken;
    ASAN_UNPOISON_MEMORY_REGION(data, size);
    return data;
}

void *arena_alloc_array(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size)
        arena_exhausted(arena);
    return arena_alloc(arena, count * size);
}

void *arena_alloc_table(Arena *arena, size_t count, size_t size) {
    char *table = arena_alloc_array(arena, count, size);
    for (size_t at = 0; at < count * size; at += SMALL_PAGE)
        ((volatile char *)table)[at] = 0;
    return table;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

void *arena_grow(Arena *arena, void *data, size_t old_size, size_t new_size) {
    if (old_size < LARGE) {
        void *grown = arena_alloc(arena, new_size);
        return old_size ? memcpy(grown, data, old_size) : grown;
    }
    ArenaBlock *block = new_size < SIZE_MAX / 2 ? realloc((ArenaBlock *)data - 1, sizeof *block + new_size) : NULL;
    if (!block)
        arena_exhausted(arena);
    return link_block(block);
}

void arena_release(void *data, size_t size) {
    if (size < LARGE)
        ASAN_POISON_MEMORY_REGION(data, size);
    else
        free_block((ArenaBlock *)data - 1);
}

void arena_free(Arena *arena) {
    if (arena->child_blocks)
        arena_finalise(arena->child_blocks);
    free_blocks(&arena->blocks);
    *arena = (Arena){.parent = arena->parent, .on_exhausted = arena->on_exhausted, .advise_pages = arena->advise_pages};
}
