/* What `undo` goes back through. A snapshot before every command would cost as much as the world is large, so the
 * history keeps what was typed, and a snapshot only now and then; going back restores the one before, and replays. */
#ifndef TOOLS_PROMPT_HISTORY_H
#define TOOLS_PROMPT_HISTORY_H

#include "simulation/scenario/session.h"

typedef struct Checkpoint {
    Save save;
    uint32_t seed;
    Str battles;
} Checkpoint;

/* A command, or a whole block. */
typedef struct Deed {
    Str text;
    const Checkpoint *after; /* or NULL */
} Deed;

/* Start with `History history = {.arena = arena};`, and add an empty deed for the start. */
typedef struct History {
    Arena *arena;
    VEC(Deed) deeds;
    size_t until_checkpoint;
} History;

/* Notes what has just run. One that touched the saves is not `repeatable`, and is never replayed. */
void history_add(History *history, Session *session, Str text, bool repeatable);

typedef void Replayer(void *context, Str text);

/* Takes back the latest deed, and gives its text; an empty one if there is none. */
Str history_undo(History *history, Session *session, Replayer *replay, void *context);

#endif
