/* The graph of memos and their sources; memo.h has the idea. */
#include "runtime/world/state.h"

void memo_add_watch(CodexWorld *world, Memo *memo, MemoSource *source) {
    MemoWatch *watch = world->spare_watches;
    if (watch)
        world->spare_watches = watch->sibling;
    else
        watch = slab_take(&world->slabs, sizeof *watch);
    *watch = (MemoWatch){memo, source->watchers, &source->watchers, memo->watches};
    if (watch->next)
        watch->next->link = &watch->next;
    source->watchers = memo->watches = watch;
}

/* Ends the memo's watches, and adds it to the list of those whose own watchers are still to be told. */
static void go_stale(CodexWorld *world, Memo *memo, Memo **untold) {
    for (MemoWatch *watch = memo->watches, *sibling; watch; watch = sibling) {
        sibling = watch->sibling;
        *watch->link = watch->next;
        if (watch->next)
            watch->next->link = watch->link;
        watch->sibling = world->spare_watches;
        world->spare_watches = watch;
    }
    memo->watches = NULL;
    memo->fresh = false;
    memo->next_stale = *untold;
    *untold = memo;
}

static void stale_watchers(CodexWorld *world, MemoSource *source, Memo **untold) {
    /* Going stale takes a memo off the list. */
    while (source->watchers)
        go_stale(world, source->watchers->memo, untold);
}

/* A loop, since a chain of memos can be as long as the world is large. */
static void spread(CodexWorld *world, Memo *untold) {
    while (untold) {
        Memo *memo = untold;
        untold = memo->next_stale;
        if (memo->role == MEMO_OF_CHORE) {
            object_wake(((Chore *)memo)->object);
        } else if (memo->role == MEMO_OF_RATE) {
            prop_disturb((Prop *)(void *)((char *)memo - offsetof(Prop, rate)));
        } else {
            Prop *prop = (Prop *)(void *)((char *)memo - offsetof(Prop, value));
            stale_watchers(world, &memo->source, &untold);
            stale_watchers(world, &prop->stage_source, &untold);
        }
    }
}

void memo_alert(CodexWorld *world, MemoSource *source) {
    Memo *untold = NULL;
    stale_watchers(world, source, &untold);
    spread(world, untold);
}

void memo_forget(CodexWorld *world, Memo *memo) {
    Memo *untold = NULL;
    go_stale(world, memo, &untold);
    spread(world, untold);
}
