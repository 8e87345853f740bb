/* Values that stand where a line that is no member's should have ended. The old rules make them a fault of grammar. The
 * later ones only set them aside, for the check stage to report, so the grammar never sees their tokens. */
#include "frontends/cairn/syntax/parser.h"

static bool is_literal(int token) {
    return token == CRN_NAME || (token >= CRN_BOOL && token <= CRN_STRING);
}

static bool ends_value(int token) {
    return is_literal(token) || token == CRN_LATER_VALUE || token == CRN_BLOCK_ID || token == CRN_FORM || token == ']';
}

/* Whether the tokens so far make a whole line of a kind that takes no bare values. */
static bool line_could_end(const Layout *layout) {
    int previous = layout->previous;
    if (layout->brackets || layout->in_states)
        return false;
    switch (layout->first) {
    case CRN_THEME:
    case CRN_DEF:
    case CRN_STRUCT:
    case CRN_SITE: return ends_value(previous);
    case '@': return previous == ']' || previous == CRN_STRING;
    case CRN_SLOT: return layout->after_arrow && ends_value(previous);
    case CRN_ROW_KEYWORD: return layout->after_arrow && (previous == CRN_ARROW || ends_value(previous));
    case CRN_ASSERT:
        return previous == (layout->assertion == CRN_TRUTH ? '}' : layout->assertion == CRN_ALWAYS ? ')' : CRN_INT);
    default: return false;
    }
}

/* The length of the value that starts a text: up to a space or a `:` that is outside brackets and quotes. */
static uint32_t value_length(const char *text) {
    uint32_t length = 0;
    bool quoted = false;
    for (int depth = 0; text[length] && text[length] != '\n'; length++) {
        char byte = text[length];
        quoted ^= byte == '"';
        depth += quoted ? 0 : (byte == '[') - (byte == ']');
        if (!quoted && (byte == '#' || (depth <= 0 && (byte == ' ' || byte == ':'))))
            break;
    }
    return length;
}

static void set_aside(CairnParser *parser, Span span, bool is_logic) {
    CairnFile *file = parser->file;
    Layout *layout = &parser->layout;
    if (file->bare_values.count && VEC_LAST(file->bare_values).span.start > layout->previous_span.start && !is_logic)
        VEC_LAST(file->bare_values).span.end = span.end;
    else
        VEC_PUSH(parser->module->arena, &file->bare_values, (BareValues){span, is_logic});
    layout->bare_until = span.end;
    parser->has_later_syntax = true;
}

bool cairn_skip_bare_value(CairnParser *parser, int token, Span span) {
    const Layout *layout = &parser->layout;
    if (span.start < layout->bare_until)
        return true;
    bool starts_value = is_literal(token) || token == CRN_PATTERN || token == '@' || token == '[';
    if (!starts_value || !line_could_end(layout) || layout->previous_span.end == span.start || !cairn_is_later(parser))
        return false;
    const char *text = parser->source->text.data, *rest = text + span.end;
    if (rest[strspn(rest, " ")] == '=')
        return false;
    span.end = span.start + value_length(text + span.start);
    set_aside(parser, span, false);
    return true;
}

bool cairn_skip_bare_logic(CairnParser *parser, Span keyword) {
    const char *text = parser->source->text.data + keyword.start;
    size_t length = strcspn(text, "=#\n");
    if (text[length] == '=' || !cairn_is_later(parser))
        return false;
    while (text[length - 1] == ' ')
        length--;
    set_aside(parser, (Span){keyword.file, keyword.start, keyword.start + (uint32_t)length}, true);
    return true;
}
