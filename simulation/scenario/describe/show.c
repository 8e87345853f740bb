/* `show`. What can be done is written as the line that does it, so that it can be typed back. */
#include "simulation/scenario/describe/describe.h"
#include "simulation/scenario/describe/locale.h"

#include <math.h>

enum { DEEPEST_SHOWN = 3, MOST_IN_A_SLOT = 40, MOST_NEAR = 200, MOST_PAIRED = 60 };
enum { PROPERTY_WIDTH = 32, VALUE_WIDTH = 18, ACTION_WIDTH = 40 };

/* Runs of ticks leave long fractions, which `why` shows in full. */
static const char *rounded(Session *session, double value) {
    double scale = fabs(value) >= 1 ? 100 : 1e4;
    return session_spell_value(session, value == trunc(value) ? value : round(value * scale) / scale);
}

static const char *property_title(Session *session, CodexId object, const char *property) {
    Arena *arena = &session->line_arena;
    const char *type = codex_type(session->world, object);
    return locale_beside(arena, property, locale_member(arena, session->content, type, "props", property));
}

static void add_value(Session *session, CodexId object, const char *property, const CodexValue *value) {
    Arena *arena = &session->line_arena;
    const char *shown = rounded(session, value->effective);
    bool symbolic = codex_value_name(session->world, value->effective) != NULL;
    if (symbolic)
        shown =
            locale_beside(arena, shown, locale_text(arena, session->content, "symbol_texts.%s.display_name", shown));
    else if (value->has_range)
        shown = str_format(arena, "%s / %s", shown, rounded(session, value->max));
    buf_puts(&session->said, "  ");
    describe_column(session, property_title(session, object, property), PROPERTY_WIDTH);
    if (value->stage && !symbolic) {
        describe_column(session, shown, VALUE_WIDTH);
        shown = describe_stage(session, value);
    }
    buf_printf(&session->said, "%s\n", shown);
}

/* With `alerts_only`, just the values that call for attention. */
static LineResult add_values(Session *session, CodexId object, bool alerts_only) {
    const char *property;
    for (size_t i = 0; (property = codex_property_name(session->world, object, i)); i++) {
        CodexValue value;
        if (codex_read(session->world, object, property, &value) != CODEX_OK)
            return session_outcome(session, session->world);
        if (!alerts_only || (value.alert && strcmp(value.alert, "safe") != 0))
            add_value(session, object, property, &value);
    }
    return (LineResult){0};
}

static void add_contents(Session *session, CodexId owner, size_t depth);

/* A stack is one line, unless its members hold things. Gives the number of objects that the line stands for. */
static size_t add_stack(Session *session, CodexId owner, const char *slot, size_t first, size_t depth) {
    CodexWorld *world = session->world;
    CodexId object = codex_content(world, owner, slot, first), next;
    size_t count = 1;
    while (!codex_content_count(world, object, NULL) && (next = codex_content(world, owner, slot, first + count)) &&
           codex_cell(world, next) == codex_cell(world, object) && !codex_content_count(world, next, NULL))
        count++;
    buf_repeat(&session->said, ' ', 4 * depth + 4);
    buf_puts(&session->said, session_title(session, object));
    if (count > 1)
        buf_printf(&session->said, " x%zu", count);
    buf_putc(&session->said, '\n');
    if (depth + 1 < DEEPEST_SHOWN && !codex_has_tag(world, object, "location"))
        add_contents(session, object, depth + 1);
    return count;
}

static void add_contents(Session *session, CodexId owner, size_t depth) {
    Arena *arena = &session->line_arena;
    const char *slot;
    for (size_t i = 0; (slot = codex_slot_name(session->world, owner, i)); i++) {
        size_t count = codex_content_count(session->world, owner, slot), at = 0;
        if ((depth && !count) || session_hides(session, slot))
            continue;
        const char *text = locale_text(arena, session->content, "slot_texts.%s.display_name", slot);
        buf_repeat(&session->said, ' ', 4 * depth + 2);
        buf_printf(&session->said, "%s:%s\n", locale_beside(arena, slot, text), count ? "" : " empty");
        for (size_t lines = 0; at < count && lines < MOST_IN_A_SLOT; lines++)
            at += add_stack(session, owner, slot, at, depth);
        if (at < count)
            buf_printf(&session->said, "%*sand %zu more\n", (int)(4 * depth + 4), "", count - at);
    }
}

/* Where a path leads, or what the locale calls an interaction. */
static const char *action_remark(Session *session, const CodexAction *action) {
    CodexId destination = session_destination(session, action->object);
    if (destination)
        return str_format(&session->line_arena, "to %s", session_title(session, destination));
    const char *text = locale_member(&session->line_arena, session->content, codex_type(session->world, action->object),
                                     "interactions", action->name);
    return text || action->kind != CODEX_DRAG ? text : action->name;
}

static void add_action(Session *session, const CodexAction *action) {
    Arena *arena = &session->line_arena;
    const char *object = session_label(session, action->object), *command;
    if (action->kind == CODEX_DRAG)
        command = str_format(arena, "drag %s onto %s", session_label(session, action->instrument), object);
    else if (action->kind == CODEX_WORK)
        command = str_format(arena, "work %s", object);
    else
        command = str_format(arena, "do %s %s", object, action->name);
    const char *remark = action->kind != CODEX_WORK ? action_remark(session, action) : NULL;
    buf_puts(&session->said, "  ");
    describe_column(session, command, ACTION_WIDTH);
    if (action->possible)
        buf_puts(&session->said, describe_minutes(session, action->minutes));
    else
        buf_printf(&session->said, "not now: %s", describe_obstacle(session, action));
    buf_printf(&session->said, "%s%s\n", remark ? "; " : "", remark ? remark : "");
}

static LineResult add_actions(Session *session, CodexId object, bool possible_only) {
    CodexActions actions;
    if (codex_list_actions(session->world, session_present_agent(session), object, &actions) != CODEX_OK)
        return session_outcome(session, session->world);
    for (size_t i = 0; i < actions.count; i++)
        if (!possible_only || actions.items[i].possible || actions.items[i].reason ||
            actions.items[i].kind == CODEX_WORK)
            add_action(session, &actions.items[i]);
    return (LineResult){0};
}

/* What `drag` would do: the first interaction that can run, or else the first that has a reason to give. */
static LineResult add_drag(Session *session, CodexId object, CodexId target) {
    CodexActions drops;
    if (codex_list_drops(session->world, session_present_agent(session), object, target, &drops) != CODEX_OK)
        return session_outcome(session, session->world);
    const CodexAction *chosen = NULL;
    for (size_t i = 0; i < drops.count && !(chosen && chosen->possible); i++)
        if (drops.items[i].kind == CODEX_DRAG && (drops.items[i].possible || (!chosen && drops.items[i].reason)))
            chosen = &drops.items[i];
    if (chosen)
        add_action(session, chosen);
    return (LineResult){0};
}

/* What is near, but only one of each type that stacks, and not `except`. */
static Objects one_of_each(Session *session, CodexId except) {
    Objects nearby = session_nearby(session), kept = {0};
    Map seen = {0};
    FOR_EACH (const CodexId, object, nearby) {
        CodexTypeInfo type = content_type(session->content, codex_type(session->world, *object));
        if (*object == except || !session_name(session, *object) || kept.count == MOST_NEAR)
            continue;
        if (map_add(&session->line_arena, &seen, key_of_pointer(type.name)) || !type.stackable)
            VEC_PUSH(&session->line_arena, &kept, *object);
    }
    return kept;
}

LineResult describe_object(Session *session, CodexId object) {
    CodexId parent = codex_parent(session->world, object);
    buf_puts(&session->said, session_title(session, object));
    if (parent)
        buf_printf(&session->said, ", in %s/%s", session_label(session, parent),
                   codex_parent_slot(session->world, object));
    buf_putc(&session->said, '\n');
    LineResult verdict = add_values(session, object, false);
    add_contents(session, object, 0);
    if (!verdict.code)
        verdict = add_actions(session, object, false);
    Objects others = one_of_each(session, object);
    for (uint32_t i = 0; i < others.count && !verdict.code; i++)
        verdict = add_drag(session, object, others.items[i]);
    return verdict;
}

/* Each pair of things once, and each thing with another of its own type. */
static LineResult add_drags_among(Session *session, const Objects *things) {
    LineResult verdict = {0};
    for (uint32_t i = 0; i < MIN(things->count, MOST_PAIRED) && !verdict.code; i++) {
        CodexId thing = things->items[i];
        Objects others = one_of_each(session, thing);
        FOR_EACH (const CodexId, other, others) {
            bool twin = strcmp(codex_type(session->world, *other), codex_type(session->world, thing)) == 0;
            if (!verdict.code && (twin || *other > thing))
                verdict = add_drag(session, *other, thing);
        }
    }
    return verdict;
}

LineResult describe_surroundings(Session *session) {
    CodexId here = session_here(session);
    CodexValue explored;
    buf_printf(&session->said, "%s, %s", session_title(session, here), describe_clock(session));
    if (codex_read(session->world, here, "exploration_progress", &explored) == CODEX_OK && explored.has_range)
        buf_printf(&session->said, ", explored %g of %g", explored.effective, explored.max);
    buf_putc(&session->said, '\n');
    add_contents(session, here, 0);
    LineResult verdict = add_values(session, session->agent, true);
    Objects things = one_of_each(session, 0);
    buf_puts(&session->said, "You can:\n");
    for (uint32_t i = 0; i < things.count && !verdict.code; i++)
        verdict = add_actions(session, things.items[i], true);
    return verdict.code ? verdict : add_drags_among(session, &things);
}
