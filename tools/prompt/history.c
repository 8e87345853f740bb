#include "tools/prompt/history.h"

/* The larger the snapshot, the more deeds share its cost. */
enum { FEWEST_BETWEEN_CHECKPOINTS = 16, SNAPSHOT_BYTES_PER_DEED = 256 };

static Str keep(Arena *arena, Str bytes) {
    return (Str){str_copy(arena, bytes), bytes.length};
}

static const Checkpoint *checkpoint(History *history, Session *session) {
    Arena *arena = history->arena;
    Save save;
    if (session_capture(session, &save).code)
        return NULL;
    Checkpoint *made = NEW(arena, Checkpoint);
    *made = (Checkpoint){.save = {keep(arena, save.snapshot), save.seed, save.agent, save.player, {0}},
                         .seed = session->seed,
                         .battles = keep(arena, buf_str(&session->battles))};
    FOR_EACH (const SavedName, name, save.names)
        VEC_PUSH(arena, &made->save.names, (SavedName){keep(arena, name->name), name->object});
    history->until_checkpoint =
        FEWEST_BETWEEN_CHECKPOINTS + save.snapshot.length / SNAPSHOT_BYTES_PER_DEED + save.names.count;
    return made;
}

void history_add(History *history, Session *session, Str text, bool repeatable) {
    bool is_due = !repeatable || !history->until_checkpoint || !--history->until_checkpoint;
    Deed deed = {keep(history->arena, text), is_due ? checkpoint(history, session) : NULL};
    if (!repeatable && !deed.after)
        history->deeds.count = 0; /* there is no way back past it */
    if (history->deeds.count || deed.after)
        VEC_PUSH(history->arena, &history->deeds, deed);
}

Str history_undo(History *history, Session *session, Replayer *replay, void *context) {
    if (history->deeds.count < 2)
        return STR("");
    uint32_t last = history->deeds.count - 1, first = last - 1;
    while (!history->deeds.items[first].after)
        first--;
    const Checkpoint *from = history->deeds.items[first].after;
    if (session_resume(session, &from->save, STR("undo")).code)
        return STR("");
    session->seed = from->seed;
    session->battles.length = 0;
    buf_add(&session->battles, from->battles);
    session_play_scenes(session);
    for (uint32_t i = first + 1; i < last; i++)
        replay(context, history->deeds.items[i].text);
    return history->deeds.items[--history->deeds.count].text;
}
