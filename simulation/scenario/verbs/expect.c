/* The expectations. A message says what was expected, and then what was found. */
#include "simulation/common/comparison.h"
#include "simulation/scenario/session.h"

enum { MOST_SIGNALS_SHOWN = 40 };

/* Of the minutes that a command took, which are a sum of fractions. */
static const double TIME_TOLERANCE = 1e-9;

static const char *or_none(const char *name) {
    return name ? name : "none";
}

static const char *spell_place(Session *session, const char *owner, const char *slot) {
    return slot ? str_format(&session->line_arena, "%s/%s", owner, slot) : owner;
}

static const char *spell_whereabouts(Session *session, CodexId object) {
    CodexId parent = codex_parent(session->world, object);
    return parent ? spell_place(session, session_label(session, parent), codex_parent_slot(session->world, object))
                  : "nothing";
}

static LineResult expect_stage(Session *session, const ScenarioLine *line, const CodexValue *value) {
    if (str_is(line->member.text, or_none(value->stage)))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected the stage %s, found %s (the value is %s)",
                           line->member.text.data, or_none(value->stage),
                           session_spell_value(session, value->effective));
}

static LineResult expect_number(Session *session, const ScenarioLine *line, double found, double wanted) {
    /* The numbers that stand for symbols are large and close together, so no tolerance applies to them. */
    double tolerance = codex_value_name(session->world, wanted) ? TOLERANCE_NONE : line->tolerance;
    if (comparison_of_numbers(found, line->comparison, wanted, tolerance))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected %s%s.%s %s %s, found %s",
                           line->verb == VERB_EXPECT_RAW ? "raw " : "", line->object.text.data,
                           line->property.text.data, scenario_comparisons[line->comparison],
                           session_spell_value(session, wanted), session_spell_value(session, found));
}

static LineResult expect_property(Session *session, const ScenarioLine *line, Operands operands) {
    const char *property = line->property.text.data;
    CodexValue value;
    if (!codex_has_property(session->world, operands.object, property))
        return session_verdict(session, E_EXPECTATION_FAILED, "found no property `%s` on `%s`", property,
                               line->object.text.data);
    if (line->verb == VERB_EXPECT_RAW)
        return expect_number(session, line, codex_raw(session->world, operands.object, property), operands.value);
    if (codex_read(session->world, operands.object, property, &value) != CODEX_OK)
        return session_outcome(session, session->world);
    return line->verb == VERB_EXPECT_STAGE ? expect_stage(session, line, &value)
                                           : expect_number(session, line, value.effective, operands.value);
}

static LineResult expect_is(Session *session, const ScenarioLine *line, CodexId object) {
    if (session_is_kind(session, object, line))
        return (LineResult){0};
    return session_verdict(
        session, E_EXPECTATION_FAILED, "expected `%s` to be %s%s, found %s", line->object.text.data,
        line->tag.text.length ? "tag:" : "", line->tag.text.length ? line->tag.text.data : line->type.text.data,
        content_spell_type(&session->line_arena, session->content, codex_type(session->world, object)));
}

static LineResult expect_in(Session *session, const ScenarioLine *line, Operands operands) {
    const char *slot = line->slot.text.data;
    if (codex_parent(session->world, operands.object) == operands.owner &&
        (!slot || strcmp(codex_parent_slot(session->world, operands.object), slot) == 0))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected `%s` in %s, found it in %s", line->object.text.data,
                           spell_place(session, line->owner.text.data, slot),
                           spell_whereabouts(session, operands.object));
}

static LineResult expect_reason(Session *session, const ScenarioLine *line, const char *reason) {
    if (!line->reason.text.length || str_is(line->reason.text, or_none(reason)))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected the reason %s, found %s", line->reason.text.data,
                           or_none(reason));
}

static LineResult expect_gone(Session *session, const ScenarioLine *line, CodexId object) {
    if (!codex_in_world(session->world, object))
        return expect_reason(session, line, codex_destroy_reason(session->world, object));
    return session_verdict(session, E_EXPECTATION_FAILED, "expected `%s` to be gone, found it in %s",
                           line->object.text.data, spell_whereabouts(session, object));
}

static LineResult expect_count(Session *session, const ScenarioLine *line, CodexId owner) {
    const char *slot = line->slot.text.data;
    if (slot && !codex_has_slot(session->world, owner, slot))
        return session_verdict(session, E_EXPECTATION_FAILED, "found no slot `%s` on `%s`", slot,
                               line->owner.text.data);
    size_t found = session_count(session, owner, line);
    if (comparison_of_numbers((double)found, line->comparison, line->count, TOLERANCE_NONE))
        return (LineResult){0};
    return session_verdict(session, E_EXPECTATION_FAILED, "expected a count %s %u in %s, found %zu",
                           scenario_comparisons[line->comparison], line->count,
                           spell_place(session, line->owner.text.data, slot), found);
}

static bool signals_match(Session *session, const ScenarioLine *line) {
    if (session->signals.count != line->signals.count)
        return false;
    for (uint32_t i = 0; i < line->signals.count; i++) {
        const Signal *wanted = &line->signals.items[i];
        const Raised *raised = &session->signals.items[i];
        if (!str_is(wanted->name.text, raised->signal) ||
            (wanted->object.text.length && session_object(session, wanted->object.text) != raised->object))
            return false;
    }
    return true;
}

static LineResult expect_signals(Session *session, const ScenarioLine *line) {
    if (signals_match(session, line))
        return (LineResult){0};
    Buf found = {.arena = &session->line_arena};
    for (uint32_t i = 0; i < MIN(session->signals.count, MOST_SIGNALS_SHOWN); i++) {
        const Raised *raised = &session->signals.items[i];
        const char *name = session_name(session, raised->object);
        buf_printf(&found, " %s%s%s", name ? name : "", name ? ":" : "", raised->signal);
    }
    buf_puts(&found, session->signals.count > MOST_SIGNALS_SHOWN ? " and more" : "");
    return session_verdict(session, E_EXPECTATION_FAILED, "expected %s signals, found%s",
                           line->signals.count ? "other" : "no", found.length ? buf_str(&found).data : " none");
}

LineResult session_expect(Session *session, const ScenarioLine *line, Operands operands) {
    switch (line->verb) {
    case VERB_EXPECT_IS: return expect_is(session, line, operands.object);
    case VERB_EXPECT_IN: return expect_in(session, line, operands);
    case VERB_EXPECT_GONE: return expect_gone(session, line, operands.object);
    case VERB_EXPECT_COUNT: return expect_count(session, line, operands.owner);
    case VERB_EXPECT_SIGNALS: return expect_signals(session, line);
    case VERB_EXPECT_TOOK:
        if (comparison_of_numbers(session->took, COMPARE_EQ, line->count, TIME_TOLERANCE))
            return (LineResult){0};
        return session_verdict(session, E_EXPECTATION_FAILED, "expected it to take %u min, found %s", line->count,
                               session_spell_value(session, session->took));
    case VERB_EXPECT_VALUE:
    case VERB_EXPECT_RAW:
    case VERB_EXPECT_STAGE: return expect_property(session, line, operands);
    case ANY_SCENE_EXPECTATION: return session_expect_scene(session, line);
    case VERB_EXPECT_NOT:
    case VERB_EXPECT_REFUSED:
    case ANY_SCENE_VERB:
    case ANY_STRATEGY_VERB:
    case ANY_WORLD_VERB:
    case ANY_GAME_VERB:
    case ANY_LOOK_VERB:
    case VERB_COUNT: break;
    }
    return (LineResult){0};
}

LineResult session_expect_refusal(Session *session, const ScenarioLine *line, LineResult command) {
    if (!command.code)
        return session_verdict(session, E_EXPECTATION_FAILED, "expected a refusal, found that it ran");
    if (command.code != E_COMMAND_REFUSED)
        return command;
    LineResult verdict = expect_reason(session, line, command.reason);
    verdict.place = command.place;
    verdict.advice = command.message;
    return verdict;
}
