/* `new`, `save` and `load`. The two that replace the world build the next one first, so a failure loses nothing. */
#include "simulation/scenario/session.h"

static LineResult new_game(Session *session, const ScenarioLine *line) {
    CodexWorld *world = session_create_world(session);
    CodexId player;
    codex_new_game(world, session->seed, line->type_name, &player);
    LineResult verdict = session_outcome(session, world);
    if (verdict.code) {
        session->signals.count = session->changes.count = 0;
        codex_world_free(world);
        return verdict;
    }
    session_adopt(session, world);
    session_bind_singletons(session);
    names_bind(&session->names, line->name.text, player);
    session->agent = session->player = player;
    session->island_seed = session->seed;
    session->map = codex_map_generate(session->content->runtime, session->seed, NULL);
    session->names.has_agent = session->names.in_game = true;
    return verdict;
}

LineResult session_capture(Session *session, Save *save) {
    Arena *arena = &session->line_arena;
    const void *bytes;
    size_t size;
    if (codex_snapshot(session->world, &bytes, &size) != CODEX_OK)
        return session_outcome(session, session->world);
    *save = (Save){.snapshot = {bytes, size},
                   .seed = session->player ? session->island_seed : session->seed,
                   .agent = session->agent,
                   .player = session->player};
    FOR_EACH (const Binding, binding, session->names.bindings)
        VEC_PUSH(arena, &save->names, (SavedName){name_str(binding->name), binding->object});
    return (LineResult){0};
}

static LineResult save_game(Session *session, Str slot) {
    Save save;
    LineResult verdict = session_capture(session, &save);
    if (verdict.code)
        return verdict;
    const char *problem = saves_write(&session->line_arena, &session->saves, slot, &save);
    return problem ? session_verdict(session, E_COMMAND_REFUSED, "%s", problem) : (LineResult){0};
}

static void tell_loss(Buf *out, const CodexLoss *loss) {
    buf_puts(out, "warning: ");
    switch (loss->kind) {
    case CODEX_LOST_TYPE:
        buf_printf(out, "the type `%s` no longer exists; left out %zu object%s\n", loss->type, loss->count,
                   plural(loss->count));
        break;
    case CODEX_LOST_PROPERTY:
        buf_printf(out, "`%s` no longer has the property `%s`; left out %zu value%s\n", loss->type, loss->name,
                   loss->count, plural(loss->count));
        break;
    case CODEX_LOST_SLOT:
    case CODEX_LOST_ROOM:
        buf_printf(out, "`%s` no longer has %s slot `%s`; what was there has spilled\n", loss->type,
                   loss->kind == CODEX_LOST_SLOT ? "the" : "enough room in the", loss->name);
        break;
    case CODEX_LOST_SYMBOL:
        buf_printf(out, "the symbol `%s` no longer exists, but %zu value%s of `%s` still hold%s it\n", loss->name,
                   loss->count, plural(loss->count), loss->type, loss->count == 1 ? "s" : "");
        break;
    case CODEX_LOST_VARIABLE:
    case CODEX_LOST_STATE: buf_printf(out, "the story `%s` no longer has `%s`\n", loss->type, loss->name); break;
    case CODEX_LOST_STORY: buf_printf(out, "no scene plays `%s` any more; left out its variables\n", loss->type); break;
    }
}

LineResult session_resume(Session *session, const Save *save, Str slot) {
    CodexWorld *world = session_create_world(session);
    if (codex_restore(world, save->snapshot.data, save->snapshot.length) != CODEX_OK) {
        LineResult verdict = session_verdict(session, E_COMMAND_REFUSED, "cannot load `%.*s`: %s", STR_ARG(slot),
                                             codex_outcome(world)->message);
        codex_world_free(world);
        return verdict;
    }
    session_adopt(session, world);
    FOR_EACH (const SavedName, name, save->names)
        names_bind(&session->names, name->name, (CodexId)name->object);
    session_bind_singletons(session);
    session->seed = session->island_seed = (uint32_t)save->seed;
    session->agent = (CodexId)save->agent;
    session->player = (CodexId)save->player;
    session->names.has_agent = session->agent != 0;
    session->names.in_game = session->player != 0;
    if (session->player) {
        codex_game_adopt(world, session->player, session->island_seed);
        session->map = codex_map_generate(session->content->runtime, session->island_seed, NULL);
    }
    for (size_t i = 0; codex_loss(world, i); i++)
        tell_loss(&session->said, codex_loss(world, i));
    return (LineResult){0};
}

static LineResult load_game(Session *session, Str slot) {
    Save save = {0};
    const char *problem = saves_read(&session->line_arena, &session->saves, slot, &save);
    return problem ? session_verdict(session, E_COMMAND_REFUSED, "%s", problem) : session_resume(session, &save, slot);
}

LineResult session_game_command(Session *session, const ScenarioLine *line) {
    if (line->verb == VERB_NEW)
        return new_game(session, line);
    return (line->verb == VERB_SAVE ? save_game : load_game)(session, line->member.text);
}
