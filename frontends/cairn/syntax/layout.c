/* The layer between flex and bison: indentation, and which words are keywords where they stand. */
#include "frontends/cairn/check/versions.h"
#include "frontends/cairn/syntax/parser.h"

enum { INDENT_WIDTH = 2 };

/* Indentation */

static bool in_unknown_item(const Layout *layout) {
    return layout->item == CRN_NAME;
}

static uint32_t current_width(const Layout *layout) {
    return layout->levels.count ? VEC_LAST(layout->levels).width : 0;
}

static void refuse_nesting(CairnParser *parser, Span span) {
    if (!cairn_fault_wanted(parser, FAULT_OF_GRAMMAR, span))
        return;
    Diagnostic *diagnostic = nested_too_deep(parser->module, E_PARSE, span, CAIRN_NESTING_LIMIT);
    diag_note(diagnostic, NO_SPAN, "indented blocks, lists, parentheses and `not` count together");
    cairn_fault_raised(parser, diagnostic);
}

static void open_level(CairnParser *parser, uint32_t width, Span margin) {
    Layout *layout = &parser->layout;
    bool opened = layout->takes_children && layout->depth < CAIRN_NESTING_LIMIT;
    if (!layout->takes_children)
        cairn_fault(parser, FAULT_OF_GRAMMAR, margin,
                    "only an item, such as a `struct`, or a `level` holds other lines",
                    "this line is indented, but there is nothing above that could hold it");
    else if (!opened)
        refuse_nesting(parser, margin);
    VEC_PUSH(parser->module->arena, &layout->levels, (IndentLevel){width, opened});
    layout->depth += opened;
    layout->pending += opened;
}

static void close_levels(Layout *layout, uint32_t width) {
    while (current_width(layout) > width) {
        bool opened = layout->levels.items[--layout->levels.count].opened;
        layout->depth -= opened;
        layout->pending -= opened;
    }
}

/* A bad width is reported once for its block, and settles on the nearest level, so indents and dedents pair up. */
static void start_line(CairnParser *parser, uint32_t width, Span margin) {
    Layout *layout = &parser->layout;
    uint32_t current = current_width(layout);
    if (width % INDENT_WIDTH && width != current)
        cairn_fault(parser, FAULT_OF_TEXT, margin, "a level is two spaces", "an indent of %u space%s is no whole level",
                    width, plural(width));
    else if (width > current + INDENT_WIDTH)
        cairn_fault(parser, FAULT_OF_TEXT, margin, "a level is two spaces, and a line goes one level deeper at most",
                    "the indent jumps from %u to %u spaces", current, width);
    if (width > current + (current ? 1 : 0))
        open_level(parser, width, margin);
    else
        close_levels(layout, width ? width + 1 : 0);
    layout->first = layout->previous = layout->before_previous = layout->assertion = 0;
    layout->in_expression = layout->in_states = layout->in_table = layout->in_settings = layout->after_arrow = false;
    layout->brackets = layout->nots[0] = 0;
    layout->nesting = layout->item == CRN_THEME ? 0 : layout->depth;
    if (layout->depth && layout->item != CRN_THEME)
        cairn_scanner_mode(parser, SCAN_LINES);
}

/* Keywords */

typedef struct Keyword {
    const char *spelling;
    int token;
} Keyword;

static int keyword_among(const Keyword *keywords, Name name) {
    for (; keywords->spelling; keywords++)
        if (strcmp(keywords->spelling, name->text) == 0)
            return keywords->token;
    return CRN_NAME;
}

static const Keyword items[] = {
    {"theme", CRN_THEME}, {"def", CRN_DEF}, {"struct", CRN_STRUCT}, {"site", CRN_SITE}, {0}};
static const Keyword headers[] = {
    {"cairn", CRN_CAIRN}, {"requires", CRN_REQUIRES}, {"intended_targets", CRN_TARGETS}, {0}};
static const Keyword rules[] = {{"slot", CRN_SLOT}, {"requires", CRN_FLOOR}, {0}};
static const Keyword statements[] = {{"logic", CRN_LOGIC}, {"assert", CRN_ASSERT}, {"requires", CRN_FLOOR}, {0}};
static const Keyword operators[] = {{"and", CRN_AND}, {"or", CRN_OR}, {"not", CRN_NOT}, {0}};
static const Keyword later_operators[] = {{"nand", CRN_NAND}, {"nor", CRN_NOR}, {"xor", CRN_XOR}, {0}};
static const Keyword assertions[] = {{"truth", CRN_TRUTH}, {"always", CRN_ALWAYS}, {0}};

/* Where no floor may stand, `requires` starts an ordinary member, unless it is plainly meant as a floor. */
static int misplaced_min_version(CairnParser *parser, Span span) {
    const char *rest = parser->source->text.data + span.end;
    if (min_version_read((Str){rest, strcspn(rest, "#\n")}, &(MinVersion){0}).reason)
        return CRN_NAME;
    cairn_fault(parser, FAULT_OF_GRAMMAR, span,
                "write it directly in a `def` or a `theme`, or as `@requires` at the top of the file",
                "a version floor cannot stand here");
    return CRN_FLOOR;
}

static int first_word(CairnParser *parser, CairnWord word) {
    const Layout *layout = &parser->layout;
    if (!layout->depth && cairn_is_later(parser) && str_is(name_str(word.name), "edit")) {
        cairn_note_new_form(parser, word.span);
        return CRN_EDIT;
    }
    if (!layout->depth)
        return keyword_among(items, word.name);
    if (layout->item == CRN_THEME) {
        int token = keyword_among(rules, word.name);
        return token == CRN_NAME ? CRN_ROW_KEYWORD : token;
    }
    int token = keyword_among(statements, word.name);
    if (token == CRN_LOGIC && cairn_skip_bare_logic(parser, word.span))
        return CRN_BARE_LOGIC;
    bool min_version_allowed = layout->item == CRN_DEF && layout->depth == 1;
    return token == CRN_FLOOR && !min_version_allowed ? misplaced_min_version(parser, word.span) : token;
}

/* A word that is a keyword only under the later rules; `spelt` is whether it is that word. */
static int later_word(CairnParser *parser, CairnWord word, bool spelt, int token) {
    if (!spelt || !cairn_is_later(parser))
        return CRN_NAME;
    cairn_note_new_form(parser, word.span);
    return token;
}

static int assertion_word(CairnParser *parser, CairnWord word) {
    const Layout *layout = &parser->layout;
    Str text = name_str(word.name);
    if (layout->previous == CRN_ASSERT)
        return str_is(text, "latency") ? later_word(parser, word, true, CRN_LATENCY)
                                       : keyword_among(assertions, word.name);
    if (layout->previous == CRN_NAME && str_is(text, "within"))
        return CRN_WITHIN;
    bool awaits = layout->assertion == CRN_ALWAYS && layout->previous == CRN_ARROW;
    return awaits && str_is(text, "eventually") ? CRN_EVENTUALLY : CRN_NAME;
}

/* The later rules' words are special only after an operand or before `(`, since they were once free as names. */
static int expression_word(CairnParser *parser, CairnWord word) {
    int previous = parser->layout.previous, token = keyword_among(operators, word.name);
    if (token != CRN_NAME)
        return token;
    if (previous == CRN_NAME || previous == ')') {
        token = keyword_among(later_operators, word.name);
        return later_word(parser, word, token != CRN_NAME, token);
    }
    const char *rest = parser->source->text.data + word.span.end;
    GateKind called = rest[strspn(rest, " ")] == '(' ? gate_kind_named(name_str(word.name)) : GATE_KIND_COUNT;
    return later_word(parser, word, called != GATE_KIND_COUNT && gate_kinds[called].call, CRN_CALL);
}

static int header_word(CairnParser *parser, CairnWord word) {
    int token = keyword_among(headers, word.name);
    return token != CRN_NAME ? token : later_word(parser, word, str_is(name_str(word.name), "import"), CRN_IMPORT);
}

static int slot_word(CairnParser *parser, CairnWord word) {
    bool is_form = parser->layout.previous == CRN_ARROW && parser->source->text.data[word.span.end] != '.' &&
                   str_index_in(name_str(word.name), cairn_form_words) != NO_INDEX;
    return later_word(parser, word, is_form, CRN_FORM);
}

/* The `@` of an `@edition` line in a body. Anywhere else that is a fault, but still a new form. */
static int classify_at_sign(CairnParser *parser, Span span) {
    const Layout *layout = &parser->layout;
    if (layout->first || !cairn_is_later(parser) || strncmp(parser->source->text.data + span.end, "edition ", 8) != 0)
        return '@';
    cairn_note_new_form(parser, span);
    if (!layout->depth || layout->item == CRN_THEME || layout->item == CRN_SITE)
        cairn_fault(parser, FAULT_OF_GRAMMAR, span, "indent it in a `struct` or a `def`, with its lines under it",
                    "`@edition` cannot stand here");
    return CRN_GUARD;
}

static int classify_word(CairnParser *parser, CairnWord word) {
    const Layout *layout = &parser->layout;
    switch (layout->first) {
    case 0: return first_word(parser, word);
    case '@': return layout->before_previous || layout->depth ? CRN_NAME : header_word(parser, word);
    case CRN_THEME:
        return later_word(parser, word, layout->before_previous == CRN_THEME && str_is(name_str(word.name), "extends"),
                          CRN_EXTENDS);
    case CRN_SLOT: return slot_word(parser, word);
    case CRN_EDIT: return layout->previous == ']' && str_is(name_str(word.name), "set") ? CRN_SET : CRN_NAME;
    case CRN_LOGIC: return layout->in_expression && layout->previous != '.' ? expression_word(parser, word) : CRN_NAME;
    case CRN_ASSERT: return assertion_word(parser, word);
    default: return CRN_NAME;
    }
}

static int classify_bracket(const CairnParser *parser, Span span) {
    const Layout *layout = &parser->layout;
    bool goes_on = layout->first == CRN_ROW_KEYWORD && layout->previous == ']' && cairn_is_later(parser);
    if (!layout->brackets &&
        (goes_on || (layout->first == CRN_EDIT && layout->previous != '=' && !layout->in_settings)))
        return CRN_SELECTOR_OPEN;
    if (layout->previous == CRN_BLOCK_ID && layout->previous_span.end == span.start)
        return CRN_STATES_OPEN;
    if (layout->depth && layout->first && !layout->before_previous)
        return CRN_SELECTOR_OPEN;
    bool touches_token =
        layout->previous == CRN_NAME && layout->before_previous == '@' && layout->previous_span.end == span.start;
    return touches_token ? CRN_STATES_OPEN : '[';
}

/* Nesting within a line */

/* A `not` lasts until the next binary operator, `,` or `)` of its own parentheses. False if the token nests too deep.
 */
static bool follow_nesting(Layout *layout, int token) {
    uint8_t *nots = &layout->nots[layout->brackets];
    if (token == '[' || token == CRN_NOT || (token == '(' && layout->in_expression)) {
        if (layout->nesting >= CAIRN_NESTING_LIMIT)
            return false;
        layout->nesting++;
        if (token == CRN_NOT)
            ++*nots;
        else
            layout->nots[++layout->brackets] = 0;
    } else if (token == CRN_AND || token == CRN_OR || (token >= CRN_NAND && token <= CRN_XOR) || token == ',') {
        layout->nesting -= *nots;
        *nots = 0;
    } else if (token == ']' && layout->in_states) {
        layout->in_states = false;
    } else if ((token == ']' || token == ')') && layout->brackets) {
        layout->nesting -= *nots + 1;
        layout->brackets--;
    }
    return true;
}

/* What a token means for those after it */

static void follow_first(CairnParser *parser, int token, Span span) {
    Layout *layout = &parser->layout;
    layout->first = token;
    if (layout->depth) {
        if (token == CRN_NAME)
            cairn_scanner_mode(parser, SCAN_ARGS);
        layout->takes_children =
            layout->item != CRN_THEME && token != CRN_LOGIC && token != CRN_ASSERT && token != CRN_FLOOR;
        return;
    }
    layout->takes_children = token != '@' && token != CRN_EDIT;
    if (token != '@')
        layout->item = token >= CRN_THEME && token <= CRN_SITE ? token : CRN_NAME;
    else if (layout->item && !in_unknown_item(layout))
        cairn_fault(parser, FAULT_OF_GRAMMAR, span, "move it above the first `theme`, `def`, `struct` or `site`",
                    "a header cannot stand after an item");
}

static void follow(CairnParser *parser, int token, Span span) {
    Layout *layout = &parser->layout;
    if (!layout->first)
        follow_first(parser, token, span);
    switch (token) {
    case CRN_CAIRN:
    case CRN_REQUIRES:
    case CRN_FLOOR: cairn_scanner_mode(parser, SCAN_RAW); break;
    case CRN_TRUTH:
    case CRN_LATENCY:
    case CRN_ALWAYS: layout->assertion = token; break;
    case CRN_STATES_OPEN: layout->in_states = true; break;
    case CRN_SET: layout->in_settings = true; break;
    case '=':
        layout->in_expression = layout->first == CRN_LOGIC;
        if (cairn_is_later(parser) && !layout->in_expression && !layout->in_states &&
            cairn_later_value_starts(parser->source->text.data + span.end))
            cairn_scanner_mode(parser, SCAN_VALUE);
        break;
    case '{':
    case CRN_PATTERN:
        if (layout->first == CRN_ASSERT)
            cairn_scanner_mode(parser, SCAN_PATTERN);
        break;
    case CRN_ARROW:
        layout->after_arrow = true;
        if (layout->previous == CRN_PATTERN)
            cairn_scanner_mode(parser, SCAN_OUTPUT);
        break;
    default: break;
    }
    /* Any other token ends a table too, so that a missing `}` does not swallow the lines after it. */
    layout->in_table =
        cairn_is_later(parser) && layout->first == CRN_ASSERT &&
        (token == '{' || (layout->in_table && (token == ';' || token == CRN_PATTERN || token == CRN_ARROW)));
    layout->before_previous = layout->previous;
    layout->previous = token;
    layout->previous_span = span;
}

int cairn_next_token(CAIRN_YYSTYPE *value, Span *span, CairnParser *parser) {
    Layout *layout = &parser->layout;
    while (!layout->pending) {
        int token = cairn_faults_enough(parser) ? CRN_END : cairn_scan(value, span, parser->scanner.flex);
        if (token == CRN_NAME)
            token = classify_word(parser, value->literal);
        else if (token == '[')
            token = classify_bracket(parser, *span);
        else if (token == '@')
            token = classify_at_sign(parser, *span);
        else if (token == CRN_OTHER_SIGN && layout->first == CRN_ASSERT &&
                 str_is(module_text(parser->module, *span), "<="))
            token = CRN_AT_MOST;

        if (token == CRN_MARGIN) {
            start_line(parser, value->width, *span);
        } else if (token == CRN_END) {
            close_levels(layout, 0);
            if (!layout->pending)
                return CRN_END;
        } else if (token == CRN_BARE_LOGIC || !cairn_skip_bare_value(parser, token, *span)) {
            follow(parser, token, *span);
            if (follow_nesting(layout, token))
                return token;
            refuse_nesting(parser, *span);
            return CRN_CAIRN_YYerror;
        }
    }
    bool deeper = layout->pending > 0;
    layout->pending += deeper ? -1 : 1;
    return deeper ? CRN_INDENT : CRN_DEDENT;
}
