/* Remembered results that know what they were computed from.
 *
 * While a memo is computed, each source that is consulted gets it as a watcher. When a source changes, its watchers go
 * stale, and theirs in turn. A stale memo watches nothing and nothing watches it, so a change costs only as much as
 * the reads since the last one. */
#ifndef RUNTIME_WORLD_VALUES_MEMO_H
#define RUNTIME_WORLD_VALUES_MEMO_H

#include "runtime/codexrt.h"

typedef struct MemoSource {
    struct MemoWatch *watchers;
} MemoSource;

/* What a memo is part of, which says who else must hear when it goes stale. */
enum { MEMO_OF_VALUE, MEMO_OF_RATE, MEMO_OF_CHORE };

typedef struct Memo {
    double number;
    bool fresh;
    bool computing;
    uint8_t role;      /* one of the above */
    MemoSource source; /* it can be watched in its turn */
    struct MemoWatch *watches;
    struct Memo *next_stale;
} Memo;

typedef struct MemoWatch {
    Memo *memo;
    struct MemoWatch *next, **link; /* among the source's watchers; `link` is the pointer that points here */
    struct MemoWatch *sibling;      /* among the memo's watches */
} MemoWatch;

void memo_add_watch(CodexWorld *world, Memo *memo, MemoSource *source);

/* Makes the source's watchers stale. */
void memo_alert(CodexWorld *world, MemoSource *source);

/* Makes the memo stale, and its watchers. */
void memo_forget(CodexWorld *world, Memo *memo);

static inline void memo_changed(CodexWorld *world, MemoSource *source) {
    if (source->watchers)
        memo_alert(world, source);
}

#endif
