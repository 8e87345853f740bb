#include "tools/prompt/narrate.h"

#include "simulation/scenario/describe/describe.h"
#include "simulation/scenario/describe/locale.h"
#include "support/text/utf8.h"

enum { MOST_TOLD = 20 };

/* Sentences in order of first mention, each with the number of times that it came true. */
typedef struct Told {
    Name sentence;
    uint32_t times;
} Told;

typedef struct Narrator {
    Session *session;
    Arena *arena;
    const Situation *before;
    Interner sentences;
    VEC(Told) told;
} Narrator;

static bool is_playing(const Session *session) {
    return session->player && codex_game_state(session->world, session->player) == CODEX_PLAYING;
}

Situation narrate_before(Session *session, Arena *arena) {
    Situation situation = {.agent = session->agent, .here = session_here(session), .playing = is_playing(session)};
    const char *property;
    for (size_t i = 0; (property = codex_property_name(session->world, session->agent, i)); i++) {
        CodexValue value = {0};
        codex_read(session->world, session->agent, property, &value);
        VEC_PUSH(arena, &situation.alerts, (ShownAlert){property, value.alert ? value.alert : "safe"});
    }
    return situation;
}

static PRINTF_LIKE(2, 3) void tell(Narrator *narrator, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Name sentence =
        intern(narrator->arena, &narrator->sentences, str_from(str_vformat(narrator->arena, format, arguments)));
    va_end(arguments);
    if (sentence->id == narrator->told.count)
        VEC_PUSH(narrator->arena, &narrator->told, (Told){sentence, 0});
    narrator->told.items[sentence->id].times++;
}

/* In a game, the player hears only of what happens where they were or are. What has left the world has no place, and
 * is given the benefit of the doubt. */
static bool is_witnessed(const Narrator *narrator, CodexId object) {
    const Session *session = narrator->session;
    if (!session->player || object == codex_root(session->world))
        return true;
    for (CodexId at = object; at; at = codex_parent(session->world, at))
        if (at == narrator->before->here || at == session_here(session))
            return true;
    return object && !codex_in_world(session->world, object);
}

static const char *type_title(Narrator *narrator, const char *type) {
    const Content *content = narrator->session->content;
    return locale_beside(narrator->arena, content_spell_type(narrator->arena, content, type),
                         locale_type(narrator->arena, content, type));
}

static void tell_departure(Narrator *narrator, const CodexChange *change, const char *title) {
    if (!change->reason) {
        tell(narrator, "- %s", title);
        return;
    }
    const char *text =
        locale_text(narrator->arena, narrator->session->content, "destroy_reason_texts.%s", change->reason);
    tell(narrator, "- %s: %s", title, locale_beside(narrator->arena, change->reason, text));
}

static void tell_change(Narrator *narrator, const CodexChange *change) {
    Session *session = narrator->session;
    if (!is_witnessed(narrator, change->from) && !is_witnessed(narrator, change->to) &&
        !(change->kind == CODEX_BECAME && is_witnessed(narrator, change->object)))
        return;
    const char *title = session_title(session, change->object);
    CodexId destination = session_destination(session, change->object);
    bool travelled = session->player && change->object == session->agent; /* the new place is described instead */
    if (change->kind == CODEX_LEFT)
        tell_departure(narrator, change, title);
    else if (change->kind == CODEX_BECAME)
        tell(narrator, "%s became %s", type_title(narrator, change->old_type),
             type_title(narrator, codex_type(session->world, change->object)));
    else if (change->kind == CODEX_APPEARED)
        tell(narrator, "+ %s in %s", title, session_label(session, change->to));
    else if (destination && change->from == change->to)
        tell(narrator, "+ %s to %s", title, session_title(session, destination));
    else if (!travelled && codex_parent(session->world, change->object) == change->to)
        tell(narrator, "%s went to %s/%s", title, session_label(session, change->to),
             codex_parent_slot(session->world, change->object));
}

static void tell_signals(Narrator *narrator) {
    Session *session = narrator->session;
    FOR_EACH (const Raised, raised, session->signals) {
        const char *text = locale_text(narrator->arena, session->content, "signal_texts.%s", raised->signal);
        if (is_witnessed(narrator, raised->object))
            tell(narrator, "signal %s on %s", locale_beside(narrator->arena, raised->signal, text),
                 session_label(session, raised->object));
    }
}

/* Only a change of alert is news: stages such as the time of day change all the time. */
static void tell_stages(Narrator *narrator) {
    Session *session = narrator->session;
    if (session->agent != narrator->before->agent || !session_present_agent(session))
        return;
    FOR_EACH (const ShownAlert, old, narrator->before->alerts) {
        CodexValue value;
        if (codex_read(session->world, session->agent, old->property, &value) == CODEX_OK && value.alert &&
            strcmp(value.alert, old->level) != 0)
            tell(narrator, "%s.%s is now %s", session_label(session, session->agent), old->property,
                 describe_stage(session, &value));
    }
}

static void add_ending(Session *session) {
    Arena *arena = &session->line_arena;
    const char *name = session_title(session, session->player);
    const char *cause = codex_destroy_reason(session->world, session->player);
    if (codex_game_state(session->world, session->player) == CODEX_ESCAPED) {
        buf_printf(&session->said, "%s has reached the mainland.", name);
    } else if (cause) {
        const char *text = locale_text(arena, session->content, "destroy_reason_texts.%s", cause);
        buf_printf(&session->said, "%s has died: %s.", name, locale_beside(arena, cause, text));
    } else {
        buf_printf(&session->said, "%s has died.", name);
    }
    buf_puts(&session->said, " The game is over; `new` starts another, and `load` goes back.\n");
}

static void add_events(Session *session, const Situation *before) {
    Narrator narrator = {.session = session, .arena = &session->line_arena, .before = before};
    if (session->took > 0)
        buf_printf(&session->said, "%s passed; %s\n", describe_minutes(session, session->took),
                   describe_clock(session));
    tell_signals(&narrator);
    FOR_EACH (const CodexChange, change, session->changes)
        tell_change(&narrator, change);
    uint32_t events = narrator.told.count;
    tell_stages(&narrator);
    for (uint32_t i = 0; i < narrator.told.count; i++) {
        const Told *told = &narrator.told.items[i];
        const char *times = told->times > 1 ? str_format(narrator.arena, " (%u times)", told->times) : "";
        if (i < MOST_TOLD || i >= events)
            buf_printf(&session->said, "  %s%s\n", told->sentence->text, times);
        else if (i == MOST_TOLD)
            buf_printf(&session->said, "  and %u more\n", events - i);
    }
}

void narrate_after(Session *session, const ScenarioLine *line, const Situation *before) {
    bool replaced = line->verb == VERB_NEW || line->verb == VERB_LOAD;
    bool playing = is_playing(session);
    if (line->verb == VERB_SAVE || line->verb == VERB_LOAD)
        buf_printf(&session->said, "%s `%s`\n", line->verb == VERB_SAVE ? "saved" : "loaded", line->member.text.data);
    if (!replaced)
        add_events(session, before);
    if (line->verb == VERB_WAIT && session->took > 0 && session->took < line->count && !session->started.count)
        buf_puts(&session->said, "  the wait was cut short\n");
    if (playing && (replaced || session_here(session) != before->here))
        describe_surroundings(session);
    else if (session->player && !playing && (replaced || before->playing))
        add_ending(session);
    buf_add(&session->said, buf_str(&session->transcript));
}

void narrate_undo(Session *session, Str command) {
    const char *clock = describe_clock(session);
    buf_printf(&session->said, "undid `%.*s`%s%s\n", STR_ARG(utf8_trim(command)), *clock ? "; " : "", clock);
    session_add_options(session, &session->said);
}
