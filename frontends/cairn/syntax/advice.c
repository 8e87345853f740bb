/* What is said to the mistakes that other languages, the game's commands and input methods lead to. */
#include "frontends/cairn/syntax/parser.h"
#include "frontends/common/text.h"

#define SIZE_ADVICE "a size is written with the letter `x`, as in `7x5`"
#define ARROW_ADVICE "an arrow is written `->`"
#define QUOTE_ADVICE "a string stands between two `\"`"
#define OPERATOR_ADVICE "the operators are the words `and`, `or` and `not`"

/* The first whose text stands at the stray character is used. */
static const struct Habit {
    const char *typed, *advice, *meant;
} habits[] = {
    {"→", ARROW_ADVICE, "->"},    {"ー>", ARROW_ADVICE, "->"},
    {"ー＞", ARROW_ADVICE, "->"}, {"×", SIZE_ADVICE, "x"},
    {"*", SIZE_ADVICE, "x"},      {"「", QUOTE_ADVICE, NULL},
    {"'", QUOTE_ADVICE, NULL},    {"/", "a comment starts with `#`", NULL},
    {"&", OPERATOR_ADVICE, NULL}, {"|", OPERATOR_ADVICE, NULL},
    {"!", OPERATOR_ADVICE, NULL}, {"\xC2\xA0", "this is a no-break space, as web pages have; use an ordinary one", " "},
};

static Span span_from(Span start, size_t length) {
    return (Span){start.file, start.start, start.start + (uint32_t)length};
}

/* A whole word that was typed full-width gets one fix. Spaces get their own, since a margin's are worth two. */
static Span full_width_run(const Source *source, Span first) {
    size_t end = first.start;
    for (size_t next = end; next < source->text.length && utf8_narrow_form(utf8_next(source->text, &next)) > ' ';)
        end = next;
    return end > first.start ? span_from(first, end - first.start) : first;
}

static bool is_in_margin(const Source *source, Span span) {
    Span line = source_line(source, source_line_of(source, span.start));
    return !utf8_trim(str_slice(source->text, line.start, span.end)).length;
}

Diagnostic *cairn_report_stray(const CairnParser *parser, Span span) {
    const Source *source = parser->source;
    Str rest = text_from(source->text, span.start);
    bool is_tab = *rest.data == '\t';
    if (is_tab || (str_starts_with(rest, "\xE3\x80\x80") && is_in_margin(source, span))) {
        Diagnostic *diagnostic = diag(parser->module->diags, E_PARSE, span, "%s",
                                      is_tab ? "a tab cannot stand outside strings and comments"
                                             : "a full-width space cannot stand in code");
        diag_note(diagnostic, NO_SPAN, "indent with two spaces a level");
        diag_fix(diagnostic, span, STR("  "), "replace with two spaces");
        return diagnostic;
    }
    Diagnostic *diagnostic = stray_character(parser->module, E_PARSE, full_width_run(source, span));
    for (const struct Habit *habit = habits; habit < habits + COUNT_OF(habits); habit++) {
        if (!str_starts_with(rest, habit->typed))
            continue;
        diag_note(diagnostic, NO_SPAN, "%s", habit->advice);
        if (habit->meant)
            diag_fix(diagnostic, span_from(span, strlen(habit->typed)), str_from(habit->meant), "replace with `%s`",
                     habit->meant);
        return diagnostic;
    }
    if (!diagnostic->fixes.count && (*rest.data & 0x80))
        diag_note(diagnostic, NO_SPAN, "names are ASCII; other text goes in a \"string\" or a # comment");
    return diagnostic;
}

static const char *advice_for(const CairnParser *parser, Span span) {
    const char *at = parser->source->text.data + span.start;
    const Layout *layout = &parser->layout;
    if (layout->first == CRN_LOGIC)
        return "a `logic` line is `logic sig.NAME = ...`, with signals, `not`, `and`, `or` and parentheses";
    if (layout->first == CRN_ASSERT)
        return "write `assert truth(A, B -> C) { 00->0; 01->1 }` or `assert always(A -> eventually B within TICKS)`, "
               "on one line";
    if (layout->first == '@' && is_ascii_digit(at[0]))
        return "each version goes between quotes, as in `[\"1.21\"]`";
    if (at[0] == '[' && layout->first == CRN_SLOT)
        return "a block's states follow its name without a space, as in `@oak_log[axis=x]`";
    if (!layout->depth && (layout->first == CRN_STRUCT || layout->first == CRN_DEF) && at[0] != ',')
        return "an item's line is `struct NAME size=7x5`; a size has a small `x` and no spaces";
    if (at[0] == '-' && is_ascii_digit(at[1]))
        return "there are no negative numbers";
    if (at[0] == '.' && is_ascii_digit(at[1]))
        return "numbers are whole; a version goes between quotes";
    if (at[0] == ':' && layout->depth)
        return "arguments are written `key=value`, and only an item's first line may end in `:`";
    if (at[0] == ',' && !layout->brackets && !layout->in_states)
        return "arguments are separated by spaces alone";
    if (layout->first == CRN_ROW_KEYWORD || layout->first == CRN_SLOT)
        return "a theme holds `slot NAME -> @BLOCK`, `KEYWORD[key=value] -> key=value` and `requires` lines";
    if (layout->first == CRN_NAME && !layout->depth &&
        member_kind_exists(parser->file->rules, member_kind_named(module_text(parser->module, span))))
        return "a member is indented by two spaces, under its `struct`, `def` or `site`";
    return NULL;
}

void cairn_advise(const CairnParser *parser, Diagnostic *diagnostic) {
    Span span = diagnostic->span;
    if (str_ends_with(str_slice(parser->source->text, 0, span.end), "@minecraft:")) {
        span.start = span.end - (uint32_t)strlen("minecraft:");
        diag_note(diagnostic, NO_SPAN, "a block is named without its `minecraft:`");
        diag_fix(diagnostic, span, STR(""), "remove `minecraft:`");
        return;
    }
    const char *advice = advice_for(parser, span);
    if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
}
