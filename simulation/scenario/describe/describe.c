/* `why`, `recipes`, and the phrases that the other descriptions share. */
#include "simulation/scenario/describe/describe.h"

#include "simulation/scenario/describe/locale.h"
#include "support/text/unicode.h"

#include <math.h>

void describe_column(Session *session, const char *text, size_t width) {
    size_t used = unicode_width(str_from(text));
    buf_puts(&session->said, text);
    buf_repeat(&session->said, ' ', MAX(width, used + 2) - used);
}

const char *describe_clock(Session *session) {
    double now = floor(codex_now(session->world)), day = floor(now / MINUTES_IN_DAY);
    double minute = now - day * MINUTES_IN_DAY, hour = floor(minute / MINUTES_IN_HOUR);
    if (!codex_has_property(session->world, codex_root(session->world), "minute"))
        return "";
    return str_format(&session->line_arena, "day %.0f, %02.0f:%02.0f", day + 1, hour, fmod(minute, MINUTES_IN_HOUR));
}

const char *describe_minutes(Session *session, double minutes) {
    Arena *arena = &session->line_arena;
    double hours = floor(minutes / MINUTES_IN_HOUR), rest = fmod(minutes, MINUTES_IN_HOUR);
    if (hours < 2)
        return str_format(arena, "%g min", minutes);
    return rest == 0 ? str_format(arena, "%.0f h", hours) : str_format(arena, "%.0f h %g min", hours, rest);
}

const char *describe_stage(Session *session, const CodexValue *value) {
    Arena *arena = &session->line_arena;
    if (!value->stage)
        return "";
    const char *text = locale_text(arena, session->content, "stage_texts.%s", value->stage);
    const char *stage = locale_beside(arena, value->stage, text);
    return strcmp(value->alert, "safe") == 0 ? stage : str_format(arena, "%s [%s]", stage, value->alert);
}

const char *describe_obstacle(Session *session, const CodexAction *action) {
    Arena *arena = &session->line_arena;
    if (!action->reason)
        return action->message;
    return locale_beside(arena, action->reason,
                         locale_text(arena, session->content, "reason_texts.%s", action->reason));
}

static const char *describe_term(Session *session, const CodexTerm *term) {
    Arena *arena = &session->line_arena;
    const char *source = session_label(session, term->source);
    if (term->stage)
        return str_format(arena, "%s.%s in stage %s", source, term->property, term->stage);
    return term->property ? str_format(arena, "%s.%s", source, term->property) : source;
}

static void add_term(Session *session, const char *kind, const char *amount, const char *source, CodexPlace place) {
    Buf *out = &session->said;
    buf_puts(out, "  ");
    describe_column(session, kind, 11);
    describe_column(session, amount, 10);
    describe_column(session, source, 38);
    buf_puts(out, content_spell_place(&session->line_arena, session->content, place));
    while (out->data[out->length - 1] == ' ')
        out->length--;
    buf_putc(out, '\n');
}

static void add_terms(Session *session, const CodexExplanation *explanation, bool rates) {
    static const char *const KINDS[] = {[CODEX_TERM_MODIFY] = "modify",
                                        [CODEX_TERM_WEIGHT] = "weight",
                                        [CODEX_TERM_BASE] = "base",
                                        [CODEX_TERM_RATE] = "each tick"};
    for (size_t i = 0; i < explanation->term_count; i++) {
        const CodexTerm *term = &explanation->terms[i];
        const char *amount = session_spell_value(session, term->amount);
        if ((term->kind == CODEX_TERM_RATE) == rates)
            add_term(session, KINDS[term->kind],
                     str_format(&session->line_arena, "%s%s", term->amount < 0 ? "" : "+", amount),
                     describe_term(session, term), term->place);
    }
}

static LineResult describe_value(Session *session, CodexId object, const char *property) {
    CodexExplanation explanation;
    if (codex_explain(session->world, object, property, &explanation) != CODEX_OK)
        return session_outcome(session, session->world);
    const CodexValue *value = &explanation.value;
    buf_printf(&session->said, "%s.%s = %s%s%s\n", session_label(session, object), property,
               session_spell_value(session, value->effective), value->stage ? ", " : "",
               describe_stage(session, value));
    add_term(session, "raw", session_spell_value(session, value->raw), "", value->place);
    add_terms(session, &explanation, false);
    if (value->has_range)
        buf_printf(&session->said, "  range      %s to %s\n", session_spell_value(session, value->min),
                   session_spell_value(session, value->max));
    add_terms(session, &explanation, true);
    return (LineResult){0};
}

/* `2 twig, tag:knife (kept)`. */
static const char *describe_step(Session *session, const CodexAction *recipe, size_t step) {
    Buf list = {.arena = &session->line_arena};
    CodexNeed need;
    for (size_t i = 0; codex_need(session->content->runtime, recipe->product, recipe->name, step, i, &need); i++) {
        buf_puts(&list, i ? ", " : "");
        if (need.count > 1)
            buf_printf(&list, "%u ", need.count);
        buf_puts(&list, need.match.tag ? "tag:" : "");
        buf_puts(&list, need.match.tag ? need.match.tag : need.match.type ? need.match.type : "any");
        buf_puts(&list, need.consumed ? "" : " (kept)");
    }
    return list.length ? buf_str(&list).data : "nothing";
}

static void add_recipe(Session *session, const CodexAction *recipe, const char *obstacle) {
    const Content *content = session->content;
    const char *text = locale_type(&session->line_arena, content, recipe->product);
    CodexId agent = session_present_agent(session);
    buf_printf(&session->said, "craft %s %s%s%s\n", recipe->product, recipe->name, text ? "  # " : "",
               text ? text : "");
    if (obstacle)
        buf_printf(&session->said, "  not yet: %s\n", obstacle);
    else if (agent && codex_can_supply(session->world, agent, recipe->product, recipe->name) == CODEX_OK)
        buf_puts(&session->said, "  can be made from what is near\n");
    else if (agent)
        buf_printf(&session->said, "  not here: %s\n", codex_outcome(session->world)->message);
    CodexStepInfo step;
    for (size_t i = 0; codex_step_info(content->runtime, recipe->product, recipe->name, i, &step); i++) {
        buf_puts(&session->said, "  ");
        describe_column(session, describe_minutes(session, step.minutes), 12);
        buf_printf(&session->said, "%s\n", describe_step(session, recipe, i));
    }
}

static LineResult describe_recipes(Session *session) {
    Arena *arena = &session->line_arena;
    CodexActions recipes;
    if (codex_list_recipes(session->world, session_present_agent(session), &recipes) != CODEX_OK)
        return session_outcome(session, session->world);
    /* The list lasts only until the world is asked something else. */
    const CodexAction *kept = arena_copy(arena, recipes.items, recipes.count * sizeof *kept);
    const char **obstacles = NEW_ARRAY(arena, const char *, recipes.count);
    for (size_t i = 0; i < recipes.count; i++)
        obstacles[i] = kept[i].possible ? NULL : str_copy(arena, str_from(describe_obstacle(session, &kept[i])));
    for (size_t i = 0; i < recipes.count; i++)
        add_recipe(session, &kept[i], obstacles[i]);
    if (!recipes.count)
        buf_puts(&session->said, "the world has no recipes\n");
    return (LineResult){0};
}

LineResult describe_line(Session *session, const ScenarioLine *line, CodexId object) {
    switch (line->verb) {
    case VERB_SHOW:
        if (!object && session->player && session_present_agent(session))
            return describe_surroundings(session);
        return describe_object(session, object ? object : session_here(session));
    case VERB_WHY: return describe_value(session, object, line->property.text.data);
    case VERB_RECIPES: return describe_recipes(session);
    case VERB_HELP: return describe_help(session, line->member.text.data);
    case VERB_QUIT:
    case VERB_UNDO:
    case ANY_SCENE_VERB:
    case ANY_STRATEGY_VERB:
    case ANY_WORLD_VERB:
    case ANY_GAME_VERB:
    case ANY_EXPECT_VERB:
    case VERB_COUNT: break;
    }
    return (LineResult){0};
}
