/* The frontier of a shortest-path search: a binary heap of cells, the cheapest first. A zeroed one is empty. */
#ifndef PASSES_REDSTONE_QUEUE_H
#define PASSES_REDSTONE_QUEUE_H

#include "support/vec.h"

typedef struct QueuedCell {
    uint64_t cost;
    uint32_t index; /* in the grid that is searched */
} QueuedCell;

typedef VEC(QueuedCell) VisitQueue;

static inline void queue_push(Arena *arena, VisitQueue *queue, QueuedCell visit) {
    VEC_PUSH(arena, queue, visit);
    QueuedCell *heap = queue->items;
    uint32_t at = queue->count - 1;
    for (; at && heap[(at - 1) / 2].cost > visit.cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = visit;
}

static inline QueuedCell queue_pop(VisitQueue *queue) {
    QueuedCell *heap = queue->items, first = heap[0], last = heap[--queue->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

#endif
