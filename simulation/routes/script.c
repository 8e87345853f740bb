#include "simulation/routes/script.h"

#include "frontends/common/text.h"
#include "ir/names/suggest.h"
#include "support/text/number.h"

#include <math.h>

typedef struct StepParser {
    Module *module;
    const Source *source;
    Span line;
    VEC(StepWord) words;
    uint32_t next;
    bool failed;
} StepParser;

bool route_is_test(Str text) {
    while (text.length) {
        size_t end = 0;
        while (end < text.length && text.data[end] != '\n' && text.data[end] != '\r')
            end++;
        Str line = str_slice(text, 0, end), code = utf8_trim(str_cut(&line, '#'));
        if (code.length)
            return str_is(utf8_cut_word(&code), "story");
        text = text_from(text, MIN(end + 1, text.length));
    }
    return false;
}

/* ---- Words ---- */

/* The length of the string that the text starts with, or 0 if it is not closed. */
static size_t string_length(Str text) {
    for (size_t at = 1; at < text.length; at += text.data[at] == '\\' ? 2 : 1)
        if (text.data[at] == '"')
            return at + 1;
    return 0;
}

static bool split_line(StepParser *parser) {
    Arena *arena = parser->module->arena;
    parser->words.count = parser->next = 0;
    for (Str rest = utf8_trim(text_of(parser->source, parser->line)); rest.length && rest.data[0] != '#';) {
        bool is_quoted = rest.data[0] == '"';
        Str after = rest, bare = is_quoted ? STR("") : utf8_cut_word(&after);
        Str written = is_quoted ? str_slice(rest, 0, string_length(rest)) : str_cut(&bare, '#');
        if (!written.length) {
            diag(parser->module->diags, E_SCENARIO_SYNTAX, span_of(parser->source, rest),
                 "this string has no closing `\"`");
            return false;
        }
        Str text = is_quoted ? text_unescape(arena, str_slice(written, 1, written.length - 1),
                                             (Escapes){"\"\\n", "\"\\\n", false})
                             : written;
        VEC_PUSH(arena, &parser->words,
                 (StepWord){{str_copy(arena, text), text.length}, span_of(parser->source, written), is_quoted});
        rest = utf8_trim(text_from(rest, written.length));
    }
    return true;
}

static StepWord peek(const StepParser *parser, uint32_t ahead) {
    uint32_t end = VEC_LAST(parser->words).span.end;
    return parser->next + ahead < parser->words.count ? parser->words.items[parser->next + ahead]
                                                      : (StepWord){.span = {parser->line.file, end, end}};
}

/* Only the first mistake of a line is reported. `keywords` are those that could stand there, or NULL. */
static void expected(StepParser *parser, const char *what, const char *const *keywords) {
    StepWord word = peek(parser, 0);
    if (parser->failed)
        return;
    parser->failed = true;
    Diagnostic *diagnostic =
        word.text.data
            ? diag(parser->module->diags, E_SCENARIO_SYNTAX, word.span, "expected %s, not `%.*s`", what,
                   STR_ARG(text_of(parser->source, word.span)))
            : diag(parser->module->diags, E_SCENARIO_SYNTAX, word.span, "expected %s before the end of the line", what);
    if (!word.text.data)
        return;
    if (keywords)
        suggest_from(parser->module, diagnostic, word.span, word.text, keywords);
    if (str_starts_with(word.text, "“") || str_starts_with(word.text, "”") || str_starts_with(word.text, "「"))
        diag_note(diagnostic, NO_SPAN, "text goes between half-width quotes: `\"...\"`");
}

static bool accept(StepParser *parser, const char *keyword) {
    bool is_there = !peek(parser, 0).is_quoted && str_is(peek(parser, 0).text, keyword);
    parser->next += is_there;
    return is_there;
}

static StepWord take_word(StepParser *parser, const char *what, bool must_be_quoted) {
    StepWord word = peek(parser, 0);
    if (!word.text.data || (must_be_quoted && !word.is_quoted))
        expected(parser, what, NULL);
    parser->next++;
    return word;
}

static CodexDatum take_value(StepParser *parser) {
    StepWord word = peek(parser, 0);
    CodexDatum value = {.type = CODEX_NUMBER};
    if (word.is_quoted)
        value = (CodexDatum){.type = CODEX_STRING, .text = word.text.data};
    else if (str_is(word.text, "true") || str_is(word.text, "false"))
        value = (CodexDatum){.type = CODEX_BOOLEAN, .number = str_is(word.text, "true")};
    else if (!word.text.length || number_scan(word.text, &value.number) < word.text.length || !isfinite(value.number))
        expected(parser, "a number, `true`, `false` or a quoted string", NULL);
    parser->next++;
    return value;
}

/* ---- Steps ---- */

static void parse_battles(StepParser *parser, TestStep *step) {
    Buf results = {.arena = parser->module->arena};
    for (bool more = true; more && !parser->failed; parser->next++) {
        Str rest = peek(parser, 0).text;
        more = str_ends_with(rest, ",");
        if (rest.data)
            buf_add(&results, rest);
        do {
            Str result = rest.data ? str_cut(&rest, ',') : STR("");
            if (!str_is(result, "win") && !str_is(result, "lose"))
                expected(parser, "`win` or `lose`, with commas between", NULL);
        } while (rest.length);
    }
    step->results = buf_str(&results);
}

static void parse_expectation(StepParser *parser, TestStep *step) {
    static const char *const keywords[] = {"said", "offered", "state", "ending", "not", NULL};
    uint32_t comparison = str_index_in(peek(parser, 1).text, scenario_comparisons);
    if (comparison != NO_INDEX && !peek(parser, 1).is_quoted) {
        step->verb = STEP_COMPARE;
        step->subject = take_word(parser, "a variable", false);
        step->comparison = (Comparison)comparison;
        parser->next++;
        step->value = take_value(parser);
        return;
    }
    step->negated = accept(parser, "not");
    step->verb = accept(parser, "said")                       ? STEP_SAID
                 : accept(parser, "offered")                  ? STEP_OFFERED
                 : accept(parser, "state")                    ? STEP_STATE
                 : !step->negated && accept(parser, "ending") ? STEP_ENDING
                                                              : STEP_COMPARE;
    bool takes_text = step->verb == STEP_SAID || step->verb == STEP_OFFERED;
    if (step->verb != STEP_COMPARE)
        step->subject = take_word(parser, takes_text ? "a quoted text" : "a name", takes_text);
    else if (step->negated)
        expected(parser, "`said`, `offered` or `state`", keywords);
    else
        expected(parser, "`said`, `offered`, `state`, `ending`, or a comparison with spaces, such as `trust >= 2`",
                 keywords);
}

static TestStep parse_step(StepParser *parser) {
    static const char *const verbs[] = {"story", "set", "seed", "battle", "choose", "expect", NULL};
    TestStep step = {.span = span_join(parser->words.items->span, VEC_LAST(parser->words).span)};
    if (accept(parser, "story")) {
        step.subject = take_word(parser, "a story's name", false);
        if (accept(parser, "at"))
            step.label = take_word(parser, "a label", false);
    } else if (accept(parser, "set")) {
        step.verb = STEP_SET;
        step.subject = take_word(parser, "a variable", false);
        step.value = take_value(parser);
    } else if (accept(parser, "seed")) {
        step.verb = STEP_SEED;
        if (!number_read_digits(peek(parser, 0).text, UINT64_MAX, &step.seed))
            expected(parser, "a whole number", NULL);
        parser->next++;
    } else if (accept(parser, "battle")) {
        step.verb = STEP_BATTLE;
        parse_battles(parser, &step);
    } else if (accept(parser, "choose")) {
        step.verb = STEP_CHOOSE;
        step.subject = take_word(parser, "an option's quoted text, its id or its number", false);
    } else if (accept(parser, "expect")) {
        parse_expectation(parser, &step);
    } else {
        expected(parser, "`story`, `set`, `seed`, `battle`, `choose` or `expect`", verbs);
    }
    if (parser->next < parser->words.count)
        expected(parser, "the end of the line", NULL);
    return step;
}

RouteScript route_parse(Module *module, const Source *source) {
    RouteScript script = {0};
    StepParser parser = {.module = module, .source = source};
    for (uint32_t number = 1; source->readable && number <= source->line_count; number++) {
        parser.line = source_line(source, number);
        parser.failed = false;
        if (!split_line(&parser) || !parser.words.count)
            continue;
        TestStep step = parse_step(&parser);
        if (!parser.failed)
            VEC_PUSH(module->arena, &script, step);
    }
    return script;
}
