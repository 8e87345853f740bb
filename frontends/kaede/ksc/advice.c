/* Syntax errors in a writer's words: the common mistakes have messages of their own. */
#include "frontends/kaede/ksc/parser.h"
#include "frontends/kaede/narrow.h"
#include "ir/suggest.h"

typedef struct Habit {
    const char *word, *replacement;
} Habit;

/* Words that other languages have taught people to start a statement with. */
static const Habit habits[] = {{"const", "let"}, {"var", "let"},      {"function", "def"},
                               {"func", "def"},  {"elif", "else if"}, {"elseif", "else if"}};

static const char *const keywords[] = {"if", "else", "while", "for", "choice", "def", "sub", "return", "let", NULL};

static Str text(const KscParser *parser, KscToken token) {
    return text_of(parser->source, token.span);
}

/* From a token to the end of its line. */
static Span rest_of_line(const KscParser *parser, Span span) {
    Str rest = text_from(parser->source->text, span.start);
    return span_of(parser->source, utf8_trim(str_cut(&rest, '\n')));
}

static void report_stray(KscParser *parser, KscToken found, bool starts_statement) {
    Diagnostics *diags = parser->module->diags;
    Str word = text(parser, found);
    uint32_t scalar = utf8_next(word, &(size_t){0});
    char narrow = utf8_narrow_form(scalar);
    Span line = rest_of_line(parser, found.span);
    if (is_ascii_digit(word.data[0])) {
        diag_note(diag(diags, E_SYNTAX, found.span, "`%.*s` is not a number", STR_ARG(word)), NO_SPAN,
                  "a number is written as `12` or `0.5`, without a unit or an exponent");
    } else if (scalar == '@' && starts_statement) {
        diag_note(diag(diags, E_SYNTAX, line, "tags belong to `.ks` files"), NO_SPAN,
                  "here a command is written as a call, such as `bg(\"room\")`");
    } else if (scalar == '#') {
        diag(diags, E_SYNTAX, found.span, "dialogue must start on a line of its own");
    } else if (scalar < 0x80 || (narrow && (!starts_statement || !strchr("([<!?.~-", narrow)))) {
        Diagnostic *diagnostic = stray_character(parser->module, E_SYNTAX, found.span);
        /* The rest of the statement is skipped, so the fix mends that too, up to where a comment or another statement
         * could start. What follows `#` or `*` is a name. */
        if (narrow && narrow != '#' && narrow != '*')
            kaede_offer_narrow(diagnostic, parser->source, text_from(parser->source->text, found.span.start), ";{/／");
    } else if (starts_statement && !memchr(word.data, '=', line.end - line.start)) {
        diag_note(diag(diags, E_SYNTAX, line, "this text is outside a dialogue block"), NO_SPAN,
                  "put it between a line `#speaker` and a line that is only `#`");
    } else {
        diag_note(diag(diags, E_SYNTAX, found.span, "`%.*s` cannot stand in code", STR_ARG(word)), NO_SPAN,
                  "names are made of ASCII letters, digits and `_`, and text goes between `\"` and `\"`");
    }
}

static bool starts_line(const KscParser *parser, KscToken previous, KscToken found) {
    Span gap = {found.span.file, MIN(previous.span.end, found.span.start), found.span.start};
    return memchr(text_of(parser->source, gap).data, '\n', gap.end - gap.start) != NULL;
}

static bool report_unclosed(KscParser *parser, KscToken previous, KscToken found) {
    KscToken bracket = parser->unclosed;
    uint32_t below = parser->open.count - (found.kind == '(' || found.kind == '[');
    if (!bracket.kind && below > parser->blocks && parser->open.items[below - 1].kind == '(' &&
        starts_line(parser, previous, found))
        bracket = parser->open.items[below - 1];
    if (!bracket.kind)
        return false;
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, bracket.span, "this `%.*s` is not closed",
                                  STR_ARG(text(parser, bracket)));
    diag_note(diagnostic, previous.span, "expected `%c` after this",
              bracket.kind == '('   ? ')'
              : bracket.kind == '[' ? ']'
                                    : '}');
    return true;
}

/* The first word of the statement that the error is in, if that starts its line. */
static Span first_word(const KscParser *parser, Span place) {
    const Source *source = parser->source;
    Str line = utf8_trim(text_of(source, source_line(source, source_line_of(source, place.start))));
    if (str_starts_with(line, "} "))
        line = text_from(line, 2);
    return span_of(source, leading_word(line));
}

static bool report_habit(KscParser *parser, Span word) {
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        if (!str_is(text_of(parser->source, word), habits[i].word))
            continue;
        const char *wanted = habits[i].replacement;
        Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, word, "KSC has no `%s`", habits[i].word);
        diag_note(diagnostic, NO_SPAN, "write `%s`", wanted);
        diag_fix(diagnostic, word, str_from(wanted), "replace with `%s`", wanted);
        return true;
    }
    return false;
}

static void add_advice(KscParser *parser, Diagnostic *diagnostic, KscToken previous, KscToken found, Span word) {
    Str after = text_from(parser->source->text, found.span.start);
    if (found.kind == '=' && ksc_in_brackets(parser)) {
        diag_note(diagnostic, NO_SPAN, "`=` assigns; to compare, write `==`");
        diag_fix(diagnostic, found.span, STR("=="), "replace with `==`");
    } else if (str_starts_with(after, "++") || str_starts_with(after, "--")) {
        diag_note(diagnostic, NO_SPAN, "there is no `%.2s`; write `%c= 1`", after.data, after.data[0]);
    } else if (found.kind == '(' && previous.kind == KSC_NAME) {
        diag_note(diagnostic, NO_SPAN, "values have no methods: write `push(list, 1)`, not `list.push(1)`");
    } else if (found.kind == '{' || (previous.kind == KSC_NAME && span_equal(previous.span, word))) {
        suggest_from(parser->module, diagnostic, word, text_of(parser->source, word), keywords);
    }
}

static const char *phrase_for(const KscParser *parser, KscToken token) {
    if (token.span.start == parser->source->text.length)
        return "the end of the file";
    return token.span.start == token.span.end ? "the end of the line" : NULL;
}

void ksc_syntax_error(KscParser *parser, Phrases expected) {
    KscToken found = parser->given[0], previous = parser->given[1];
    if (parser->abandoned)
        return;
    parser->recovering = true;
    if ((found.kind == KSC_ELSE || found.kind == KSC_ELSE_IF) && span_equal(previous.span, parser->skipped_block))
        return;
    Span word = first_word(parser, found.span);
    if (refuse_pasted_line(parser->module, E_SYNTAX, found.span) || report_unclosed(parser, previous, found) ||
        report_habit(parser, word))
        return;
    if (found.kind == KSC_STRAY) {
        report_stray(parser, found, !previous.kind || previous.kind == KSC_END);
    } else if (found.kind == KSC_OPEN_STRING) {
        unclosed_string(parser->module, E_SYNTAX, found.span);
    } else if (found.kind == KSC_ELSE || found.kind == KSC_ELSE_IF) {
        diag(parser->module->diags, E_SYNTAX, found.span, "this `else` follows no `if`");
    } else {
        Diagnostic *diagnostic =
            syntax_error(parser->module, E_SYNTAX, found.span, phrase_for(parser, found), expected);
        add_advice(parser, diagnostic, previous, found, word);
    }
}
