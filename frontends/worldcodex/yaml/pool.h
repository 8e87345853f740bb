/* Memory that is used twice. Most of a world's tree is the insides of its types, which are lowered once each, in the
 * order in which they were read. So those nodes are kept in a queue of chunks, and as lowering leaves a chunk behind,
 * the arena takes it back for the IR. */
#ifndef FRONTENDS_WORLDCODEX_YAML_POOL_H
#define FRONTENDS_WORLDCODEX_YAML_POOL_H

#include "ir/source.h"

/* Start with `{.arena = arena}`. All of it lives as long as the arena. */
typedef struct YamlPool {
    Arena *arena;
    struct YamlChunk *newest; /* the one being filled */
    struct YamlChunk *oldest; /* the first whose nodes are still needed */
    size_t filled;            /* bytes of `newest` */
} YamlPool;

/* Room for the children of the collection at `span`, or NULL if they are too many. Collections come in reading order.
 */
void *yaml_pool_add(YamlPool *pool, size_t size, Span span);

/* Gives up the collections that stand before `span`. Nothing can be added afterwards. */
void yaml_pool_release(YamlPool *pool, Span span);

#endif
