/* Fitting a line to the patterns of forms.def. Every form is tried; where none fits, the furthest that any got is the
 * place of the mistake, and what they wanted there is the advice. The prompt completes from the same facts. */
#include "frontends/scenario/syntax.h"
#include "ir/names/suggest.h"
#include "support/text/ascii.h"
#include "support/text/utf8.h"

const ScenarioForm scenario_forms[VERB_COUNT] = {
#define FORM(verb, group, pattern, help) {GROUP_##group, pattern, help},
#include "frontends/scenario/forms.def"
#undef FORM
};

typedef struct Matcher {
    Arena *arena;
    const ScenarioWords *words;
    uint32_t at, end; /* the next word, and the first that the part in hand may not take */
    bool has_scenes;  /* without them, the forms that speak of stories are not tried */
    ScenarioLine line;
    Expected expected;
} Matcher;

Str scenario_next_part(Str *pattern) {
    Str part = str_cut(pattern, ' ');
    return str_slice(part, str_starts_with(part, "["), part.length - str_ends_with(part, "]"));
}

static void want(Matcher *matcher, Str part) {
    Expected *expected = &matcher->expected;
    if (matcher->at < expected->at)
        return;
    if (matcher->at > expected->at) {
        expected->at = matcher->at;
        expected->parts.count = 0;
        expected->before = matcher->line;
    }
    FOR_EACH (const Str, known, expected->parts)
        if (str_equal(*known, part))
            return;
    VEC_PUSH(matcher->arena, &expected->parts, part);
}

static bool fits(Matcher *matcher, Str part, ScenarioWord word) {
    if (part.data[0] >= 'a')
        return str_equal(part, word.text);
    ScenarioLine read = matcher->line;
    if (!scenario_read_word(matcher->arena, scenario_placeholder(part), word, &read))
        return false;
    matcher->line = read;
    return true;
}

static bool take(Matcher *matcher, Str part) {
    if (matcher->at == matcher->end || !fits(matcher, part, matcher->words->items[matcher->at])) {
        want(matcher, part);
        return false;
    }
    matcher->at++;
    return true;
}

static bool match(Matcher *matcher, Str pattern);

static bool may_try(const Matcher *matcher, Verb verb) {
    return matcher->has_scenes || (verb != VERB_SET_VARIABLE && verb != VERB_EXPECT_VARIABLE);
}

static void start_line(Matcher *matcher, Verb lead, Verb verb) {
    matcher->line = (ScenarioLine){.verb = verb,
                                   .lead = lead,
                                   .refused = lead == VERB_EXPECT_REFUSED,
                                   .count = 1,
                                   .rounds = UNTIL_DEFAULT_ROUNDS,
                                   .tolerance = -1};
}

/* No command's pattern is the start of another's, so the first that fits is the one. */
static bool take_command(Matcher *matcher) {
    uint32_t start = matcher->at;
    Verb lead = matcher->line.lead;
    for (Verb verb = 0; scenario_forms[verb].group < GROUP_LOOK; verb++) {
        matcher->at = start;
        start_line(matcher, lead, verb);
        if (may_try(matcher, verb) && match(matcher, str_from(scenario_forms[verb].pattern)))
            return true;
    }
    return false;
}

/* Fits all the words from here to `end` to what follows `expect` in some form. */
static bool take_plain_condition(Matcher *matcher, Verb lead) {
    uint32_t start = matcher->at;
    for (Verb verb = VERB_EXPECT_VALUE; verb < VERB_EXPECT_NOT; verb++) {
        Str pattern = str_from(scenario_forms[verb].pattern);
        scenario_next_part(&pattern);
        matcher->at = start;
        start_line(matcher, lead, verb);
        if (!may_try(matcher, verb) || !match(matcher, pattern))
            continue;
        if (matcher->at == matcher->end)
            return true;
        want(matcher, lead == VERB_UNTIL ? STR("max") : STR(""));
    }
    matcher->at = start;
    return false;
}

/* `not` may be a name too, so it denies what follows only where the words make no condition with it. A condition can
 * end in a list, so the `max N` of an `until` is set aside first. */
static bool take_condition(Matcher *matcher) {
    Verb lead = matcher->line.lead;
    const ScenarioWord *words = matcher->words->items;
    uint32_t count = matcher->end;
    if (lead == VERB_UNTIL && count > 3 && str_is(words[count - 2].text, "max") &&
        is_ascii_digit(words[count - 1].text.data[0]))
        matcher->end -= 2;
    bool negated = lead == VERB_EXPECT_NOT, taken;
    while (!(taken = take_plain_condition(matcher, lead)) && take(matcher, STR("not")))
        negated = !negated;
    matcher->line.negated = negated;
    matcher->end = count;
    return taken;
}

static bool match(Matcher *matcher, Str pattern) {
    while (pattern.length) {
        bool optional = pattern.data[0] == '[';
        Str past_option = pattern, part = scenario_next_part(&pattern);
        bool taken = str_is(part, "COMMAND")     ? take_command(matcher)
                     : str_is(part, "CONDITION") ? take_condition(matcher)
                                                 : take(matcher, part);
        if (!taken && !optional)
            return false;
        if (!taken) {
            str_cut(&past_option, ']');
            str_cut(&past_option, ' ');
            pattern = past_option;
        }
        while (taken && str_ends_with(part, "..."))
            taken = take(matcher, part);
    }
    return true;
}

static bool match_form(Matcher *matcher, Verb verb) {
    matcher->at = 0;
    matcher->end = matcher->words->count;
    start_line(matcher, verb, verb);
    if (!may_try(matcher, verb) || !match(matcher, str_from(scenario_forms[verb].pattern)))
        return false;
    want(matcher, STR(""));
    return matcher->at == matcher->words->count;
}

Expected scenario_expected_after(Arena *arena, const ScenarioWords *words, bool has_scenes) {
    Matcher matcher = {.arena = arena, .words = words, .has_scenes = has_scenes};
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        match_form(&matcher, verb);
    return matcher.expected;
}

/* A full-width sign or space is the likeliest cause of whatever else seems wrong with its line. */
static bool report_wide_forms(Module *module, const ScenarioWords *words) {
    Span span = span_join(words->items[0].span, VEC_LAST(*words).span);
    Str text = module_text(module, span), narrow = utf8_narrowed(module->arena, text);
    if (narrow.length == text.length)
        return false;
    size_t start = 0, end = 0;
    while (!utf8_narrow_form(utf8_next(text, &end)))
        start = end;
    Span first = word_slice((ScenarioWord){text, span}, start, end).span;
    Diagnostic *error = diag(module->diags, E_SCENARIO_SYNTAX, first, "`%.*s` is a full-width character",
                             STR_ARG(module_text(module, first)));
    diag_note(error, NO_SPAN, "commands are written in half-width characters: `%s`", narrow.data);
    diag_fix(error, span, narrow, "use half-width characters");
    return true;
}

/* So is a space that only looks like the usual one, as in a line that was pasted from a page. */
static bool report_odd_space(Module *module, const ScenarioWords *words) {
    FOR_EACH (const ScenarioWord, word, *words) {
        for (size_t start = 0, end = 0; end < word->text.length; start = end) {
            uint32_t scalar = utf8_next(word->text, &end);
            if (!utf8_is_space(scalar))
                continue;
            Span span = word_slice(*word, start, end).span;
            Diagnostic *error = diag(module->diags, E_SCENARIO_SYNTAX, span, "the space U+%04X does not separate words",
                                     (unsigned)scalar);
            diag_fix(error, span, STR(" "), "use an ordinary space");
            return true;
        }
    }
    return false;
}

static const char *list_wanted(Arena *arena, const Expected *expected) {
    Buf list = {.arena = arena};
    for (uint32_t i = 0; i < expected->parts.count; i++) {
        Str part = expected->parts.items[i];
        Placeholder placeholder = scenario_placeholder(part);
        buf_puts(&list, before_alternative(i == 0, i + 1 == expected->parts.count));
        if (placeholder < PLACEHOLDER_COUNT)
            buf_puts(&list, scenario_placeholders[placeholder].phrase);
        else if (part.length)
            buf_printf(&list, "`%.*s`", STR_ARG(part));
        else
            buf_puts(&list, "the end of the line");
    }
    return buf_str(&list).data;
}

static bool suggest_keyword(Module *module, Diagnostic *error, const Expected *expected, ScenarioWord word) {
    Suggestion suggestion;
    suggest_start(&suggestion, module, word.text);
    FOR_EACH (const Str, part, expected->parts)
        if (part->length && scenario_placeholder(*part) == PLACEHOLDER_COUNT)
            suggest_offer(&suggestion, *part);
    return suggest_finish(&suggestion, error, word.span).length > 0;
}

static void explain_placeholders(Diagnostic *error, const Expected *expected, ScenarioWord word) {
    FOR_EACH (const Str, part, expected->parts) {
        Placeholder placeholder = scenario_placeholder(*part);
        if (placeholder < PLACEHOLDER_COUNT)
            diag_note(error, NO_SPAN, "%s: %s", scenario_placeholders[placeholder].phrase,
                      scenario_placeholders[placeholder].detail);
        for (const char *const *name = scenario_reserved_names; *name && placeholder == WORD_NAME; name++)
            if (str_is(word.text, *name))
                diag_note(error, NO_SPAN, "`%s` is a word of the language, and cannot be a name", *name);
    }
}

static void report_mismatch(Module *module, const ScenarioWords *words, const Expected *expected) {
    bool ended = expected->at == words->count;
    ScenarioWord word = words->items[expected->at - ended];
    if (!ended && (expected->at == 0 || (expected->at == 2 && expected->before.refused) ||
                   (expected->at == 1 && expected->before.lead == VERB_TRY))) {
        Diagnostic *error =
            diag(module->diags, E_SCENARIO_SYNTAX, word.span, "there is no command `%.*s`", STR_ARG(word.text));
        if (!suggest_keyword(module, error, expected, word))
            diag_note(error, NO_SPAN, "expected %s", list_wanted(module->arena, expected));
        return;
    }
    Diagnostic *error = diag(module->diags, E_SCENARIO_SYNTAX, word.span, "expected %s%s `%.*s`",
                             list_wanted(module->arena, expected), ended ? " after" : ", not", STR_ARG(word.text));
    bool run_together = !ended && str_is(words->items[0].text, "expect") && word.text.length > 2 &&
                        !memchr(word.text.data, '[', word.text.length) &&
                        strpbrk(str_copy(module->arena, word.text), "=<>");
    if (run_together)
        diag_note(error, NO_SPAN, "a comparison needs a space on each side: `a.b == 1`");
    else if (ended || !suggest_keyword(module, error, expected, word))
        explain_placeholders(error, expected, word);
    if (scenario_forms[expected->before.verb].group != GROUP_EXPECT)
        diag_note(error, NO_SPAN, "the form is `%s`", scenario_forms[expected->before.verb].pattern);
}

/* The rules that the patterns do not show. */
static bool complete_line(Module *module, ScenarioLine *line) {
    if (line->verb == VERB_EXPECT_SIGNALS && line->signals.count == 1 && !line->signals.items[0].object.text.length &&
        str_is(line->signals.items[0].name.text, "none"))
        line->signals.count = 0;
    bool binds =
        line->verb == VERB_SPAWN || line->verb == VERB_FIND || line->verb == VERB_CRAFT || line->verb == VERB_NEW;
    if (!binds || line->name.text.length)
        return true;
    if (!line->type.text.length) {
        diag(module->diags, E_SCENARIO_SYNTAX, line->span, "finding by a tag or by `any` needs `as NAME`");
        return false;
    }
    Str type = line->type.text;
    line->name = word_slice(line->type, 0, str_cut(&type, '[').length);
    return true;
}

static void terminate(Arena *arena, ScenarioWord *word) {
    if (word->text.length)
        word->text.data = str_copy(arena, word->text);
}

static void terminate_words(Arena *arena, ScenarioLine *line) {
    ScenarioWord *words[] = {&line->name, &line->object, &line->other,  &line->property, &line->owner, &line->slot,
                             &line->type, &line->tag,    &line->member, &line->reason,   &line->value};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        terminate(arena, words[i]);
    FOR_EACH (Signal, signal, line->signals) {
        terminate(arena, &signal->object);
        terminate(arena, &signal->name);
    }
}

bool scenario_parse_line(Module *module, const ScenarioWords *words, bool has_scenes, ScenarioLine *line) {
    Matcher matcher = {.arena = module->arena, .words = words, .has_scenes = has_scenes};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (!match_form(&matcher, verb))
            continue;
        *line = matcher.line;
        line->span = span_join(words->items[0].span, VEC_LAST(*words).span);
        bool complete = complete_line(module, line);
        terminate_words(module->arena, line);
        return complete;
    }
    if (!report_wide_forms(module, words) && !report_odd_space(module, words))
        report_mismatch(module, words, &matcher.expected);
    return false;
}
