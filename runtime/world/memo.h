/* Remembered results that know what they were computed from.
 *
 * While a memo is computed, each source that is consulted gets it as a watcher. When a source changes, its watchers go
 * stale, and theirs in turn. A stale memo watches nothing and nothing watches it, so a change costs only as much as
 * the reads since the last one. */
#ifndef RUNTIME_WORLD_MEMO_H
#define RUNTIME_WORLD_MEMO_H

#include "runtime/codexrt.h"

typedef struct Source {
    struct Watch *watchers;
} Source;

typedef struct Memo {
    double number;
    bool fresh;
    bool computing;
    bool is_rate;  /* of its property, not the effective value */
    Source source; /* it can be watched in its turn */
    struct Watch *watches;
    struct Memo *next_stale;
} Memo;

typedef struct Watch {
    Memo *memo;
    struct Watch *next, **link; /* among the source's watchers; `link` is the pointer that points here */
    struct Watch *sibling;      /* among the memo's watches */
} Watch;

void memo_add_watch(CodexWorld *world, Memo *memo, Source *source);

/* Makes the source's watchers stale. */
void memo_alert(CodexWorld *world, Source *source);

/* Makes the memo stale, and its watchers. */
void memo_forget(CodexWorld *world, Memo *memo);

static inline void memo_changed(CodexWorld *world, Source *source) {
    if (source->watchers)
        memo_alert(world, source);
}

#endif
