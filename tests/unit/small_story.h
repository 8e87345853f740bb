/* Small random Lattice stories, as bit masks that a test can enumerate and as source. A state is a bit. */
#ifndef TESTS_UNIT_SMALL_STORY_H
#define TESTS_UNIT_SMALL_STORY_H

#include "support/buf.h"

enum { SMALL_GROUPS = 4, SMALL_STOPS = 7, SMALL_MODULES = 12, SMALL_OUTCOMES = 3 };

typedef struct SmallGuard {
    uint32_t all, any, none;
} SmallGuard;

/* Named `mINDEX`. With several outcomes it starts at a choice among them; each is the block `bINDEX`. */
typedef struct SmallModule {
    uint32_t stop, outcome_count, effects[SMALL_OUTCOMES];
    bool ends[SMALL_OUTCOMES];
    SmallGuard guard;
} SmallModule;

/* A block of the main story, named `atINDEX`. With no link it ends the story, with one it enters a pool, and with two
 * it is a choice. Links lead to later stops. */
typedef struct SmallStop {
    uint32_t link_count, links[2];
    uint32_t pool; /* its place in load order, which is not that of the routes */
    SmallGuard exit;
} SmallStop;

typedef struct SmallStory {
    uint32_t state_count, flags, groups[SMALL_GROUPS], group_count, initial;
    uint32_t stop_count, pool_count, module_count;
    uint32_t padding; /* each pool starts with so many modules that are never offered, each with a state of its own */
    SmallStop stops[SMALL_STOPS];
    SmallModule modules[SMALL_MODULES];
} SmallStory;

SmallStory small_story_make(uint64_t seed);
void small_story_write(const SmallStory *story, Buf *out);

static inline bool small_guard_matches(SmallGuard guard, uint32_t active) {
    return (active & guard.all) == guard.all && (!guard.any || active & guard.any) && !(active & guard.none);
}

/* The states that are active after the effects. */
static inline uint32_t small_story_apply(const SmallStory *story, uint32_t active, uint32_t effects) {
    for (uint32_t i = 0; i < story->group_count; i++)
        active &= effects & story->groups[i] ? ~story->groups[i] : ~0U;
    return active | effects;
}

#endif
