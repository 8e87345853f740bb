#include "frontends/worldcodex/yaml/pool.h"

#include "support/map.h"

enum { CHUNK_BYTES = 6 << 10, LARGEST_PIECE = CHUNK_BYTES / 4, PIECE_ALIGNMENT = 8 };

typedef struct YamlChunk {
    struct YamlChunk *next;
    uint64_t position; /* of the last collection in it */
    _Alignas(PIECE_ALIGNMENT) char bytes[CHUNK_BYTES];
} YamlChunk;

static uint64_t position_of(Span span) {
    return key_of_pair(span.file, span.start);
}

void *yaml_pool_add(YamlPool *pool, size_t size, Span span) {
    if (size > LARGEST_PIECE)
        return NULL;
    if (!pool->newest || pool->filled + size > CHUNK_BYTES) {
        YamlChunk *chunk = NEW(pool->arena, YamlChunk);
        if (pool->newest)
            pool->newest->next = chunk;
        else
            pool->oldest = chunk;
        pool->newest = chunk;
        pool->filled = 0;
    }
    pool->newest->position = position_of(span);
    void *piece = pool->newest->bytes + pool->filled;
    pool->filled += (size + PIECE_ALIGNMENT - 1) / PIECE_ALIGNMENT * PIECE_ALIGNMENT;
    return piece;
}

void yaml_pool_release(YamlPool *pool, Span span) {
    while (pool->oldest && pool->oldest->position < position_of(span)) {
        YamlChunk *chunk = pool->oldest;
        pool->oldest = chunk->next;
        arena_recycle(pool->arena, chunk, sizeof *chunk);
    }
}
