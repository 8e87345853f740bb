/* Syntax errors in a writer's words: the common mistakes have messages of their own. */
#include "frontends/kaede/habits.h"
#include "frontends/kaede/ksc/dialogue.h"
#include "frontends/kaede/ksc/syntax/parser.h"
#include "frontends/kaede/narrow.h"
#include "ir/names/suggest.h"
#include "support/tables/story/commands.h"

#define COMMENTS "a comment starts with `//`"
#define DECLARATIONS "a variable needs no declaration: write only `name = value`"
#define LOOPS "a `for` is written `for (i = 0; i < 3; i += 1) {`"

/* Words that other languages have taught people to start a statement with. */
static const Habit first_words[] = {{"const", "let", NULL},
                                    {"var", "let", NULL},
                                    {"function", "def", NULL},
                                    {"func", "def", NULL},
                                    {"elif", "else if", NULL},
                                    {"elseif", "else if", NULL},
                                    {"elsif", "else if", NULL},
                                    {"int", NULL, DECLARATIONS},
                                    {"string", NULL, DECLARATIONS},
                                    {"bool", NULL, DECLARATIONS},
                                    {"set", NULL, DECLARATIONS},
                                    {"goto", NULL, "to go somewhere else, use `jump(\"label\")`"},
                                    {"label", NULL, "a label is written `*name`"},
                                    {"switch", NULL, "write `if` and `else if`"},
                                    {"foreach", NULL, LOOPS},
                                    {"end", NULL, "a block ends with `}`"},
                                    {"endif", NULL, "a block ends with `}`"},
                                    {0}};

static const Habit signs[] = {{":=", "=", NULL},
                              {"=+", "+=", NULL},
                              {"+ =", "+=", NULL},
                              {"- =", "-=", NULL},
                              {"ー", "-", NULL},
                              {"×", "*", NULL},
                              {"÷", "/", NULL},
                              {"。", NULL, "nothing ends a statement but the end of its line"},
                              {"++", NULL, "there is no `++`; write `+= 1`"},
                              {"--", NULL, "there is no `--`; write `-= 1`"},
                              {"{{", NULL, "a value is put into text with one pair of braces, as in `{name}`"},
                              {"?", NULL, "write `if` and `else if`"},
                              {"then", NULL, "KSC has no `then`: a block opens with `{` alone"},
                              {0}};

static const char *const keywords[] = {"if", "else", "while", "for", "choice", "def", "sub", "return", "let", NULL};

static Str text(const KscParser *parser, KscToken token) {
    return text_of(parser->source, token.span);
}

/* From a token to the end of its line. */
static Span rest_of_line(const KscParser *parser, Span span) {
    Str rest = text_from(parser->source->text, span.start);
    return span_of(parser->source, utf8_trim(str_cut(&rest, '\n')));
}

static bool has_complained(const KscParser *parser) {
    return parser->module->diags->errors > parser->errors_before;
}

static bool advise_on_sign(KscParser *parser, Diagnostic *diagnostic, Span place) {
    return advise_on_habit(parser->module, diagnostic, place, kaede_operator_habits) ||
           advise_on_habit(parser->module, diagnostic, place, signs);
}

/* A run of such lines gets one error. */
static void report_prose(KscParser *parser, Span line) {
    uint32_t number = source_line_of(parser->source, line.start);
    if (!parser->stray_prose || parser->stray_prose + 1 < number) {
        Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, line, "this text is outside a dialogue block");
        diag_note(diagnostic, NO_SPAN, "put it between a line `#speaker` and a line that is only `#`");
        diagnostic->misread = line;
    }
    parser->stray_prose = number;
}

/* Whether a line that is no statement ends as a sentence does, or leads to the `#` that would close its dialogue. */
static bool is_prose(const KscParser *parser, Str line) {
    enum { LONGEST_DIALOGUE = 8 };
    static const char *const stops[] = {".", "!", "?", "。", "！", "？", "…"};
    uint32_t number = source_line_of(parser->source, span_of(parser->source, line).start);
    if (parser->stray_prose && parser->stray_prose + 1 >= number && !ksc_looks_like_code(line))
        return true;
    if (text_has(line, "=") || text_has(line, "(") || str_ends_with(line, "{") ||
        str_index_in(leading_word(line), keywords) != NO_INDEX || script_command_find(leading_word(line)))
        return false;
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        if (str_ends_with(line, stops[i]))
            return true;
    Str rest = text_from(parser->source->text, span_of(parser->source, line).end), next = str_cut(&rest, '\n');
    for (uint32_t count = 0; count < LONGEST_DIALOGUE && !ksc_looks_like_code(next); count++) {
        next = utf8_trim(str_cut(&rest, '\n'));
        if (!next.length)
            break;
    }
    return (leading_word(line).length && str_is(next, "#")) || (line.data[0] == '"' && str_ends_with(line, "\""));
}

/* For a line that is no code at all, whatever token was refused in it. */
static bool report_whole_line(KscParser *parser, Str line, bool in_choice) {
    static const char *const comments[] = {";", "；", "/ ", "--", "<!--", "※"};
    Span span = span_of(parser->source, line);
    for (size_t i = 0; i < COUNT_OF(comments); i++) {
        if (!str_starts_with(line, comments[i]))
            continue;
        diag_fix(diag(parser->module->diags, E_SYNTAX, span, COMMENTS),
                 span_of(parser->source, str_slice(line, 0, strlen(comments[i]))), STR("//"), "replace with `%s`",
                 "//");
        return true;
    }
    if (in_choice && line.length && line.data[0] & 0x80 && !utf8_narrow_form(utf8_next(line, &(size_t){0}))) {
        diag(parser->module->diags, E_SYNTAX, span,
             "an option is written `\"text\" {`, with half-width quotes and brace");
        return true;
    }
    if (!line.length || in_choice || ksc_in_brackets(parser) || parser->line.start == span.start ||
        !is_prose(parser, line))
        return false;
    report_prose(parser, span);
    return true;
}

void ksc_refuse_open_dialogue(KscParser *parser) {
    Module *module = parser->module;
    if (parser->has_prose || ksc_is_miswritten_close(text_of(parser->source, parser->line))) {
        ksc_report_open_dialogue(module, E_SYNTAX, parser->dialogue, parser->line);
    } else if (!parser->stray_prose) {
        Diagnostic *diagnostic =
            diag(module->diags, E_SYNTAX, parser->dialogue, "this opens a dialogue, but code follows");
        diag_note(diagnostic, NO_SPAN, parser->dialogue.end - parser->dialogue.start > 1 ? COMMENTS : "remove it");
    }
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
        diag_note(diag(diags, E_SYNTAX, found.span, "dialogue must start on a line of its own"), NO_SPAN, COMMENTS);
    } else if (scalar < 0x80 || (narrow && (!starts_statement || !strchr("([<!?.~-", narrow)))) {
        Diagnostic *diagnostic = stray_character(parser->module, E_SYNTAX, found.span);
        if (!narrow)
            advise_on_sign(parser, diagnostic, found.span);
        /* The rest of the statement is skipped, so the fix mends that too, up to where a comment or another statement
         * could start. What follows `#` or `*` is a name. */
        if (narrow && narrow != '#' && narrow != '*')
            kaede_offer_narrow(diagnostic, parser->source, text_from(parser->source->text, found.span.start), ";{/／");
    } else if (starts_statement && !memchr(word.data, '=', line.end - line.start)) {
        report_prose(parser, line);
    } else {
        Diagnostic *diagnostic = diag(diags, E_SYNTAX, found.span, "`%.*s` cannot stand in code", STR_ARG(word));
        if (!note_quote_before(parser->module, diagnostic, found.span) &&
            !advise_on_sign(parser, diagnostic, found.span))
            diag_note(diagnostic, NO_SPAN,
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
    if (!bracket.kind && below > parser->blocks && starts_line(parser, previous, found)) {
        KscToken open = parser->open.items[below - 1];
        if (open.kind == '(' || indentation_at(parser->source, found.span.start).length <=
                                    indentation_at(parser->source, open.span.start).length)
            bracket = open;
    }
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
    Str line = trimmed_line_at(source, place.start);
    if (str_starts_with(line, "} "))
        line = text_from(line, 2);
    return span_of(source, leading_word(line));
}

static bool report_habit(KscParser *parser, Span word) {
    Str typed = text_of(parser->source, word);
    const Habit *habit = first_words;
    while (habit->typed && !str_is(typed, habit->typed))
        habit++;
    if (!habit->typed || str_starts_with(text_from(parser->source->text, word.end), " ="))
        return false;
    return advise_on_habit(parser->module, diag(parser->module->diags, E_SYNTAX, word, "KSC has no `%s`", habit->typed),
                           word, habit);
}

static bool is_value(int kind) {
    return kind == KSC_NAME || kind == KSC_NUMBER || kind == KSC_STRING;
}

static bool in_call(const KscParser *parser) {
    if (!ksc_in_brackets(parser) || VEC_LAST(parser->open).kind != '(')
        return false;
    uint32_t bracket = VEC_LAST(parser->open).span.start;
    Span word = first_word(parser, VEC_LAST(parser->open).span);
    return word.end == bracket && str_index_in(text_of(parser->source, word), keywords) == NO_INDEX;
}

/* How the statement that a keyword starts is written; NULL for any other word. */
static const char *form_of(Str word) {
    if (str_is(word, "if") || str_is(word, "while"))
        return "a condition stands in brackets, as in `if (x > 0) {`";
    if (str_is(word, "def") || str_is(word, "sub"))
        return "a function is written `def name(a, b) {` or `sub name() {`";
    if (str_is(word, "else"))
        return "write `} else {`, or with a condition `} else if (x > 0) {`";
    return str_is(word, "for") ? LOOPS : str_is(word, "choice") ? "a choice opens with `choice {`" : NULL;
}

/* For a statement that goes wrong straight after its first name. */
static const char *advice_after_name(const KscParser *parser, Str name, KscToken found) {
    if (found.kind == KSC_EQUAL)
        return "`==` compares; to assign, write `=`";
    if (text_has(trimmed_line_at(parser->source, found.span.start), " = ") &&
        (found.kind == KSC_NAME || (found.kind == '-' && is_word_byte(name.data[name.length + 1]))))
        return "a name is one word: join its parts with `_`";
    if (found.kind == '+' || found.kind == '-' || found.kind == '*')
        return "a variable is changed with `+=` or `-=`, as in `trust += 1`";
    if (script_command_find(name) || is_value(found.kind) || found.kind == KSC_END)
        return str_format(parser->module->arena, "a call has brackets, as in `%.*s(...)`", STR_ARG(name));
    return NULL;
}

static const char *advice_for(const KscParser *parser, KscToken previous, KscToken found, Span word, bool in_choice) {
    Str first = text_of(parser->source, word), line = trimmed_line_at(parser->source, found.span.start);
    bool is_heading =
        (form_of(first) && (str_ends_with(line, "{") || previous.span.end == word.end || !is_value(found.kind))) ||
        line.data[0] == '"';
    if (found.kind == ')' && !ksc_in_brackets(parser) && previous.kind == ')')
        return "this `)` closes nothing";
    if (found.kind == ',' && (previous.kind == KSC_END || previous.kind == '}'))
        return "no `,` stands between options";
    if (found.kind == ',' && previous.kind != ',' && previous.kind != '(' && parser->open.count &&
        VEC_LAST(parser->open).kind != '[' && ksc_in_brackets(parser) && !is_heading)
        return "a list goes between `[` and `]`";
    if (previous.kind == KSC_OBJECT_OPEN && found.kind != KSC_OBJECT_CLOSE)
        return "a list goes between `[` and `]`";
    if (found.kind == ',' && previous.kind == KSC_NUMBER && !ksc_in_brackets(parser))
        return "a number has no `,` in it, and its decimal point is `.`";
    if (previous.kind == ',' && found.kind == ')')
        return "no `,` follows the last argument";
    if (previous.kind == ':' && previous.span.start == word.end && !str_ends_with(line, ":"))
        return "`:` gives a type; to assign, write `=`";
    if (found.kind == '=' && in_call(parser))
        return "arguments have no names: give only their values, in order";
    if (found.kind == '(' && previous.kind == KSC_NAME && !is_heading)
        return "values have no methods: write `push(list, 1)`, not `list.push(1)`";
    if (previous.kind == KSC_ROLE)
        return "a role is followed by `.` and a property; the name of a variable has no `$`";
    if (first.length + 1 == line.length && str_ends_with(line, ":") && !is_heading)
        return "a label is written `*name`";
    if (previous.kind == '.' && in_call(parser))
        return "arguments are separated by `,`";
    if (is_value(previous.kind) && is_value(found.kind) && !span_equal(previous.span, word) &&
        (!is_heading || ksc_in_brackets(parser)) && !str_is(first, "for"))
        return ksc_in_brackets(parser) ? "a `,` or an operator is missing before this"
                                       : "an operator, such as `+`, is missing before this";
    if (in_choice || line.data[0] == '"')
        return "an option is written `\"text\" {` or `\"text\" if (x > 0) {`, and a choice holds nothing else";
    if (form_of(first))
        return ksc_in_brackets(parser) && found.kind != '(' && !str_is(first, "for") ? NULL : form_of(first);
    if (found.kind == '{' && previous.kind == ')')
        return form_of(STR("def"));
    return span_equal(previous.span, word) ? advice_after_name(parser, first, found) : NULL;
}

static void add_advice(KscParser *parser, Diagnostic *diagnostic, KscToken found, Span word, bool in_choice) {
    KscToken previous = parser->given[1];
    Str first = text_of(parser->source, word);
    bool is_adjacent = !starts_line(parser, previous, found) && previous.kind;
    if (note_quote_before(parser->module, diagnostic, found.span) ||
        (!in_choice && advise_on_sign(parser, diagnostic, found.span)) ||
        (is_adjacent && previous.kind == KSC_NAME && advise_on_sign(parser, diagnostic, previous.span)))
        return;
    if (found.kind == '=' && ksc_in_brackets(parser) && !in_call(parser)) {
        diag_note(diagnostic, NO_SPAN, "`=` assigns; to compare, write `==`");
        diag_fix(diagnostic, found.span, STR("=="), "replace with `==`");
        return;
    }
    bool may_be_keyword =
        (found.kind == '{' || span_equal(previous.span, word)) && !form_of(first) && !script_command_find(first) &&
        (is_value(found.kind) || found.kind == '{') &&
        !(found.kind == KSC_NAME && first.length > 3 && text_has(trimmed_line_at(parser->source, word.start), " = "));
    if (may_be_keyword && suggest_from(parser->module, diagnostic, word, first, keywords).length)
        return;
    const char *advice = advice_for(parser, previous, found, word, in_choice);
    if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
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
    Str line = trimmed_line_at(parser->source, found.span.start);
    bool in_choice = phrases_have(expected, "an option's text in quotes") ||
                     (previous.kind == KSC_STRING && previous.span.start == word.start);
    if (refuse_pasted_line(parser->module, E_SYNTAX, found.span) || report_unclosed(parser, previous, found) ||
        report_habit(parser, word) || report_whole_line(parser, line, in_choice))
        return;
    if (found.kind == KSC_STRING && found.span.start == word.start && str_ends_with(line, "{")) {
        /* Its fellows follow it, and an earlier error may have been in its `choice {`. */
        if (!has_complained(parser))
            diag_note(diag(parser->module->diags, E_SYNTAX, found.span, "this option is outside a choice"), NO_SPAN,
                      "put it between `choice {` and `}`");
    } else if (found.kind == KSC_STRAY) {
        report_stray(parser, found, !previous.kind || previous.kind == KSC_END);
    } else if (found.kind == KSC_OPEN_STRING) {
        unclosed_string(parser->module, E_SYNTAX, found.span);
    } else if (found.kind == KSC_ELSE || found.kind == KSC_ELSE_IF) {
        diag(parser->module->diags, E_SYNTAX, found.span, "this `else` follows no `if`");
    } else {
        Diagnostic *diagnostic =
            syntax_error(parser->module, E_SYNTAX, found.span, phrase_for(parser, found), expected);
        add_advice(parser, diagnostic, found, word, in_choice);
    }
}
