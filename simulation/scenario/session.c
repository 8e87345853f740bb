#include "simulation/scenario/session.h"

#include "simulation/scenario/describe/describe.h"
#include "simulation/scenario/describe/locale.h"

#include <math.h>

static void on_signal(void *context, CodexId object, const char *signal) {
    Session *session = context;
    if (session->signals.count < SESSION_EVENT_LIMIT)
        VEC_PUSH(&session->arena, &session->signals, (Raised){object, signal});
}

static void on_change(void *context, const CodexChange *change) {
    Session *session = context;
    if (session->changes.count < SESSION_EVENT_LIMIT)
        VEC_PUSH(&session->arena, &session->changes, *change);
}

static void on_tick(void *context) {
    const Session *session = context;
    session->options.on_tick(session->options.context);
}

CodexWorld *session_create_world(Session *session) {
    CodexOptions options = {.seed = session->seed,
                            .context = session,
                            .on_signal = on_signal,
                            .on_change = session->options.keep_changes ? on_change : NULL,
                            .on_tick = session->options.on_tick ? on_tick : NULL};
    CodexWorld *world = codex_world_create(session->content->runtime, &options);
    for (uint32_t i = 0; world && i < session->content->stories.count; i++) {
        const ContentStory *story = &session->content->stories.items[i];
        if (codex_add_story(world, story->name, story->image) != CODEX_OK) {
            codex_world_free(world);
            world = NULL;
        }
    }
    if (!world)
        arena_exhausted(&session->arena);
    return world;
}

void session_adopt(Session *session, CodexWorld *world) {
    codex_world_free(session->world);
    codex_map_free(session->map);
    arena_free(&session->names_arena);
    session->world = world;
    session->map = NULL;
    session->names = (Names){.arena = &session->names_arena};
    session->agent = session->player = 0;
    session->choice = NULL;
    session->scene_minutes = 0;
    session->signals.count = session->changes.count = 0;
}

void session_bind_singletons(Session *session) {
    CodexId root = codex_root(session->world);
    size_t count = codex_content_count(session->world, root, NULL);
    for (size_t i = 0; root && i <= count; i++) {
        CodexId object = i ? codex_content(session->world, root, NULL, i - 1) : root;
        const char *name = codex_type(session->world, object);
        if (content_type(session->content, name).singleton && !names_find(&session->names, str_from(name)))
            names_bind(&session->names, str_from(name), object);
    }
}

LineResult session_open(Session *session, const Content *content, SessionOptions options) {
    *session = (Session){.content = content,
                         .options = options,
                         .seed = options.seed,
                         .saves = {.host = content->host, .path = options.saves}};
    session->arena.on_exhausted = session->names_arena.on_exhausted = options.on_exhausted;
    session->line_arena.on_exhausted = options.on_exhausted;
    session->said.arena = session->lines.arena = session->transcript.arena = session->battles.arena = &session->arena;
    session_adopt(session, session_create_world(session));
    codex_start(session->world);
    session->changes.count = 0;
    LineResult verdict = session_outcome(session, session->world);
    session_bind_singletons(session);
    return verdict;
}

void session_close(Session *session) {
    session_adopt(session, NULL);
    saves_close(&session->saves);
    arena_free(&session->line_arena);
    arena_free(&session->arena);
}

LineResult session_verdict(Session *session, DiagCode code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    LineResult verdict = {.code = code, .message = str_vformat(&session->line_arena, format, arguments)};
    va_end(arguments);
    return verdict;
}

LineResult session_outcome(Session *session, const CodexWorld *world) {
    const CodexOutcome *outcome = codex_outcome(world);
    if (outcome->status == CODEX_OK)
        return (LineResult){0};
    LineResult verdict = session_verdict(session, outcome->status == CODEX_REFUSED ? E_COMMAND_REFUSED : E_RUNTIME,
                                         "%s", outcome->message);
    verdict.reason = outcome->reason;
    verdict.place = outcome->place;
    return verdict;
}

/* Why the line cannot go on with this object; NO_CODE if it can. */
static LineResult find_operand(Session *session, const ScenarioLine *line, ScenarioWord word, CodexId *object) {
    if (!word.text.length)
        return (LineResult){0};
    const char *name = word.text.data;
    bool expects = scenario_forms[line->verb].group == GROUP_EXPECT;
    DiagCode code = expects ? E_EXPECTATION_FAILED : E_COMMAND_REFUSED;
    *object = session_object(session, word.text);
    bool is_bound = *object || names_find(&session->names, word.text);
    if (codex_in_world(session->world, *object) || (is_bound && line->verb == VERB_EXPECT_GONE))
        return (LineResult){0};
    if (is_bound)
        return session_verdict(session, code, "%s`%s` %s", expects ? "found that " : "", name,
                               *object ? "has left the world" : "names nothing, since its line was skipped or refused");
    if (!session->player || !names_is_handle(session->content, word.text))
        return session_verdict(session, E_SCENARIO_NAME, "nothing is called `%s` in the loaded world", name);
    if (!session_present_agent(session))
        return session_verdict(session, code, "%s`%s` has left the world, so nothing is near",
                               expects ? "found that " : "", session_label(session, session->agent));
    LineResult verdict = session_verdict(session, code, "%s no `%s` here", expects ? "found" : "there is", name);
    verdict.advice = "`show` lists what is near, by the names that commands take";
    return verdict;
}

/* Whether the line would ask for nothing with this as its object. */
static bool is_pointless(const Session *session, const ScenarioLine *line, const Operands *operands, CodexId object) {
    if (line->verb == VERB_DRAG)
        return object == operands->other;
    return line->verb == VERB_PUT && codex_parent(session->world, object) == operands->owner &&
           (!line->slot.text.length || str_is(line->slot.text, codex_parent_slot(session->world, object)));
}

/* In a game, `put twig into campfire` said again means another twig, and `drag stone onto stone` means two stones. */
static void prefer_another(Session *session, const ScenarioLine *line, Operands *operands) {
    if (!is_pointless(session, line, operands, operands->object) || names_find(&session->names, line->object.text))
        return;
    FOR_EACH (const Binding, handle, session_handles(session)->bindings) {
        const char *type = content_base_name(session->content, codex_type(session->world, handle->object));
        if (str_is(line->object.text, type) && !is_pointless(session, line, operands, handle->object)) {
            operands->object = handle->object;
            return;
        }
    }
}

/* A word is a symbol, unless the property holds a type and the word names one. */
static double value_of_word(Session *session, const ScenarioLine *line, CodexId object) {
    double type = codex_type_value(session->world, line->value.text.data);
    if (!isnan(type) &&
        codex_value_is_type(session->world, codex_raw(session->world, object, line->property.text.data)))
        return type;
    return codex_symbol(session->world, line->value.text.data);
}

static LineResult find_operands(Session *session, const ScenarioLine *line, Operands *operands) {
    CodexId named = 0;
    LineResult verdict = find_operand(session, line, line->object, &operands->object);
    if (!verdict.code)
        verdict = find_operand(session, line, line->other, &operands->other);
    if (!verdict.code)
        verdict = find_operand(session, line, line->owner, &operands->owner);
    if (!verdict.code && line->value_form == VALUE_IS_OBJECT)
        verdict = find_operand(session, line, line->value, &named);
    if (!verdict.code)
        prefer_another(session, line, operands);
    operands->value = line->value_form == VALUE_IS_SYMBOL   ? value_of_word(session, line, operands->object)
                      : line->value_form == VALUE_IS_OBJECT ? named
                                                            : line->number;
    return verdict;
}

static bool is_held_by_choice(const Session *session, const ScenarioLine *line) {
    return session->choice && scenario_forms[line->verb].group <= GROUP_TIME && line->verb != VERB_SEED;
}

static LineResult dispatch(Session *session, const ScenarioLine *line) {
    if (is_held_by_choice(session, line))
        return (LineResult){E_COMMAND_REFUSED,
                            "a scene is waiting at a choice",
                            "scene",
                            "answer it first, with `choose`",
                            session->choice->place,
                            "the choice is"};
    Operands operands = {0};
    LineResult verdict = find_operands(session, line, &operands);
    if (verdict.code)
        return verdict;
    switch (scenario_forms[line->verb].group) {
    case GROUP_SCENE: return session_scene_command(session, line);
    case GROUP_STRATEGY: return verdict; /* runner.c has those */
    case GROUP_GAME: return session_game_command(session, line);
    case GROUP_LOOK: return describe_line(session, line, operands.object);
    case GROUP_EXPECT: return session_expect(session, line, operands);
    case GROUP_ARRANGE:
    case GROUP_ACT:
    case GROUP_TIME: break;
    }
    return session_command(session, line, operands);
}

/* A command that is refused may still have queued a scene. One that fails leaves none. */
static LineResult finish_command(Session *session, LineResult verdict) {
    if (verdict.code == E_RUNTIME)
        codex_cancel_scenes(session->world);
    if (session->choice || !codex_scenes_pending(session->world))
        return verdict;
    LineResult played = session_play_scenes(session);
    return played.code ? played : verdict;
}

static LineResult deny(Session *session, LineResult verdict) {
    if (!verdict.code)
        return session_verdict(session, E_EXPECTATION_FAILED, "expected this not to hold, found that it does");
    return verdict.code == E_EXPECTATION_FAILED ? (LineResult){0} : verdict;
}

LineResult session_run(Session *session, const ScenarioLine *line) {
    arena_free(&session->line_arena);
    session->has_handles = false;
    session->said.length = 0;
    if (line_is_command(line)) {
        session->took = 0;
        session->signals.count = session->changes.count = session->started.count = 0;
        session->lines.length = session->transcript.length = 0;
    }
    LineResult verdict = dispatch(session, line);
    if (line_is_command(line))
        verdict = finish_command(session, verdict);
    session->has_handles = false;
    if (line->negated)
        return deny(session, verdict);
    return line->refused ? session_expect_refusal(session, line, verdict) : verdict;
}

double session_minutes_so_far(const Session *session) {
    const CodexScene *scene = codex_latest_scene(session->world);
    return session->took + (scene ? scene->minutes - session->scene_minutes : 0) +
           codex_outcome(session->world)->minutes;
}

void session_report(const Session *session, Module *module, Span span, LineResult verdict) {
    const Content *content = session->content;
    bool names_reason = verdict.code != E_COMMAND_REFUSED || !verdict.reason || strstr(verdict.message, verdict.reason);
    Diagnostic *error = names_reason
                            ? diag(module->diags, verdict.code, span, "%s", verdict.message)
                            : diag(module->diags, verdict.code, span, "%s: `%s`", verdict.message, verdict.reason);
    const char *text = verdict.reason ? locale_text(module->arena, content, "reason_texts.%s", verdict.reason) : NULL;
    if (text)
        diag_note(error, NO_SPAN, "%s", text);
    const char *role = verdict.role ? verdict.role : verdict.code == E_COMMAND_REFUSED ? "refused" : "declared";
    Span declaration = content_span_of(content, module, verdict.place);
    if (declaration.file)
        diag_note(error, declaration, "%s here", role);
    else if (verdict.place.file)
        diag_note(error, NO_SPAN, "%s at %s", role, content_spell_place(module->arena, content, verdict.place));
    if (verdict.advice)
        diag_note(error, NO_SPAN, "%s", verdict.advice);
}
