/* Prefetching by history. A tick follows pointers all over a world, and in a large one would spend most of its time
 * waiting for memory. But it goes much the same way as the tick before. So it notes each address that it comes to, over
 * the notes of the last tick, and has the processor fetch the one that came a little later then. A stale address does
 * no harm, since nothing reads through it. */
#ifndef RUNTIME_WORLD_TIME_PREFETCH_H
#define RUNTIME_WORLD_TIME_PREFETCH_H

#include "runtime/world/state.h"

enum { PREFETCH_DISTANCE = 24, PREFETCH_MOST_NOTES = 1 << 20, CACHE_LINE = 64 };

/* Starts a tick. If the last one filled the history, that gets twice the room. */
static inline void prefetch_start(CodexWorld *world) {
    AddressHistory *history = &world->history;
    uint32_t room = history->notes.count;
    if (history->next == history->end)
        room = MIN(MAX(2 * room, 2U * PREFETCH_DISTANCE), (uint32_t)PREFETCH_MOST_NOTES);
    while (history->notes.count < room)
        SLAB_PUSH(&world->slabs, &history->notes, (const char *)world);
    history->next = history->notes.items;
    history->end = history->next + history->notes.count - PREFETCH_DISTANCE;
}

static inline void prefetch_note(CodexWorld *world, const void *address) {
    const char **note = world->history.next;
    if (note == world->history.end)
        return;
    world->history.next = note + 1;
    *note = address;
    __builtin_prefetch(note[PREFETCH_DISTANCE]);
    __builtin_prefetch(note[PREFETCH_DISTANCE] + CACHE_LINE);
}

#endif
