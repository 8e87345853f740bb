/* What is said to the mistakes that other languages, the game's commands and input methods lead to. */
#include "frontends/cairn/syntax/parser.h"
#include "frontends/common/habits.h"
#include "frontends/common/text.h"

#define SIZE_ADVICE "a size is written with the letter `x`, as in `7x5`"
#define ARROW_ADVICE "an arrow is written `->`"
#define QUOTE_ADVICE "a string stands between two `\"`"
#define OPERATOR_ADVICE "the operators are the words `and`, `or` and `not`"

#define BRACE_ADVICE "there are no braces: what belongs to a line is indented under it"

const char cairn_cell_advice[] = "a cell is three whole numbers from 0 with commas and no spaces, as in `2,1,3`";

static const Habit stray_habits[] = {
    {"→", "->", ARROW_ADVICE},
    {"ー>", "->", ARROW_ADVICE},
    {"ー＞", "->", ARROW_ADVICE},
    {"×", "x", SIZE_ADVICE},
    {"*", "x", SIZE_ADVICE},
    {"「", NULL, QUOTE_ADVICE},
    {"'", NULL, QUOTE_ADVICE},
    {"/", NULL, "a comment starts with `#`"},
    {"&", NULL, OPERATOR_ADVICE},
    {"|", NULL, OPERATOR_ADVICE},
    {"!", NULL, OPERATOR_ADVICE},
    {"%", NULL, "a number has no unit"},
    {"\xC2\xA0", " ", "this is a no-break space, as web pages have; use an ordinary one"},
    {0}};

static const Habit habits[] = {{"=>", "->", ARROW_ADVICE}, {"- >", "->", ARROW_ADVICE},     {"==", "=", NULL},
                               {"cairn", "@cairn", NULL},  {"requires", "@requires", NULL}, {"import", "@import", NULL},
                               {"{", NULL, BRACE_ADVICE},  {"}", NULL, BRACE_ADVICE},       {0}};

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
    Span line = source_line_at(source, span.start);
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
    if (advise_on_habit(parser->module, diagnostic, span, stray_habits))
        return diagnostic;
    if (!diagnostic->fixes.count && (*rest.data & 0x80))
        diag_note(diagnostic, NO_SPAN, "names are ASCII; other text goes in a \"string\" or a # comment");
    return diagnostic;
}

/* For what can be told from the characters around the refused token. */
static const char *advice_for_sign(const CairnParser *parser, Span span) {
    const char *at = parser->source->text.data + span.start;
    Str line = trimmed_line_at(parser->source, span.start), before = str_slice(parser->source->text, 0, span.start);
    bool after_word = span.start && is_word_byte(at[-1]), after_digit = span.start && is_ascii_digit(at[-1]);
    if (at[0] == ',' && !parser->layout.brackets && (at[1] == '@' || (at[1] == ' ' && at[2] == '@')))
        return "a list goes between `[` and `]`";
    if (at[0] == ',' && !parser->layout.brackets && after_word && !after_digit && is_word_byte(at[1]))
        return "a value is one word, such as `front` or `inside.front`, and arguments are separated by spaces";
    if (at[0] == ';')
        return line.data == at ? "a comment starts with `#`" : "a line ends without a `;`";
    if (at[0] == '-' && after_word && is_word_byte(at[1]) && !after_digit)
        return "a name has letters, digits and `_`, but no `-`";
    if (at[0] == ':' && str_ends_with(before, "minecraft"))
        return "a block is named with `@` in place of `minecraft:`, as in `@oak_planks`";
    if ((at[0] == ',' && after_digit && is_ascii_digit(at[1 + (at[1] == ' ')]) &&
         (at[1] == ' ' || text_has(line, "size="))) ||
        (at[0] == '(' && is_ascii_digit(at[1])))
        return text_has(line, "size=") && !text_has(line, "at=") ? SIZE_ADVICE : cairn_cell_advice;
    if (at[0] == '=' && line.data + leading_word(line).length == at && parser->layout.depth)
        return "a line starts with a keyword, and a member has all its arguments on that one line";
    if (at[0] == '=' && after_word && parser->layout.depth && parser->layout.first == CRN_NAME)
        return "is a space missing between two arguments, or a value after an `=`?";
    if (span.start == span.end && parser->layout.brackets)
        return "a `]` is missing before this";
    return NULL;
}

bool cairn_is_member_in_theme(const CairnParser *parser, Span span) {
    Str line = trimmed_line_at(parser->source, span.start);
    return parser->layout.first == CRN_ROW_KEYWORD && text_has(line, "=") && !text_has(line, "->") &&
           !text_has(line, "@");
}

/* For a line of a theme. */
static const char *advice_for_theme(const CairnParser *parser, Span span) {
    Str line = trimmed_line_at(parser->source, span.start);
    const char *at = parser->source->text.data + span.start;
    if (cairn_is_member_in_theme(parser, span))
        return "this line is inside a theme: a member needs a `struct` or `def` line above it, which is not indented";
    if (text_has(line, "#") && span.start == span.end)
        return "a `#` starts a comment; a material starts with `@`";
    if (parser->layout.first == CRN_ROW_KEYWORD && is_word_byte(at[0]) && text_has(line, "->"))
        return "a material is bound with `slot NAME -> @BLOCK`";
    if (parser->layout.first == CRN_ROW_KEYWORD && at[0] == '-')
        return "a material is bound with `slot NAME -> @BLOCK`; without `slot`, a selector in `[ ]` follows the "
               "keyword";
    if (is_word_byte(at[0]) && memchr(line.data, '@', (size_t)(at - line.data)))
        return "a block's name has `_` between its words, as in `@oak_planks`";
    return "a theme holds `slot NAME -> @BLOCK`, `KEYWORD[key=value] -> key=value` and `requires` lines";
}

static const char *advice_for(const CairnParser *parser, Span span) {
    const char *at = parser->source->text.data + span.start;
    const Layout *layout = &parser->layout;
    if (layout->first == CRN_LOGIC && layout->in_expression && *at == '(' && cairn_is_later(parser))
        return "the calls are `mux`, `latch`, `delay`, `pulse`, `edge_rising`, `edge_falling` and `counter`";
    if (layout->first == CRN_LOGIC)
        return "a `logic` line is `logic sig.NAME = ...`, with signals, `not`, `and`, `or` and parentheses";
    if (layout->first == CRN_ASSERT && layout->assertion == CRN_LATENCY)
        return "write `assert latency(A -> B) <= TICKS`";
    if (layout->first == CRN_ASSERT)
        return "write `assert truth(A, B -> C) { 00->0; 01->1 }` or `assert always(A -> eventually B within TICKS)`, "
               "on one line";
    const char *advice = advice_for_sign(parser, span);
    if (advice)
        return advice;
    if (layout->first == CRN_THEME || layout->first == CRN_SITE)
        return "a name is one word, as in `theme NAME:`, `theme NAME extends=OTHER:` and `site NAME:`";
    if (layout->first == '@' && is_ascii_digit(at[0]))
        return "each version goes between quotes, as in `[\"1.21\"]`";
    if (at[0] == '[' && layout->first == CRN_SLOT)
        return "a block's states follow its name without a space, as in `@oak_log[axis=x]`";
    if (!layout->depth && (layout->first == CRN_STRUCT || layout->first == CRN_DEF) && at[0] != ',')
        return "an item's line is `struct NAME size=7x5`: a name is one word, and a size has a small `x` and no spaces";
    if (at[0] == '-' && is_ascii_digit(at[1]))
        return "there are no negative numbers";
    if (at[0] == '.' && is_ascii_digit(at[1]))
        return "numbers are whole; a version goes between quotes";
    if (str_is(module_text(parser->module, span), "slot") && !layout->depth)
        return "a slot is indented by two spaces, under its `theme`";
    if (at[0] == '(' || (at[0] == '-' && trimmed_line_at(parser->source, span.start).data == at))
        return "a member is its keyword and then `key=value` arguments, with only spaces between them";
    if (at[0] == ':' && layout->depth && layout->first != CRN_SLOT)
        return "arguments are written `key=value`, and only an item's first line may end in `:`";
    if (at[0] == ',' && !layout->brackets && !layout->in_states)
        return "arguments are separated by spaces alone";
    if (layout->first == CRN_ROW_KEYWORD || layout->first == CRN_SLOT)
        return advice_for_theme(parser, span);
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
    if (parser->layout.first != CRN_ASSERT && advise_on_habit(parser->module, diagnostic, span, habits))
        return;
    const char *advice = advice_for(parser, span);
    if (advice)
        diag_note(diagnostic, NO_SPAN, "%s", advice);
}
