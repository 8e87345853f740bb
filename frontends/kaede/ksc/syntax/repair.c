/* Error repair by layout. Indentation means nothing in KSC, so it is consulted only on a later reading of a script
 * whose braces do not pair up, and only to find where that many are missing or too many. */
#include "frontends/kaede/ksc/syntax/parser.h"

static size_t indentation(const KscParser *parser, KscToken token) {
    return indentation_at(parser->source, token.span.start).length;
}

/* Whether a token stands too far left for the innermost block. That tells nothing unless the line before it is indented
 * further than the block's heading. */
static bool is_outside_block(const KscParser *parser, KscToken token, size_t previous) {
    size_t own = indentation(parser, token), heading = indentation(parser, VEC_LAST(parser->open));
    return token.kind == '}' ? own < heading : own <= heading && previous > heading;
}

static void supply_closers(KscParser *parser, KscToken token) {
    size_t previous = indentation(parser, parser->last);
    while (parser->repair.missing && parser->blocks && is_outside_block(parser, token, previous)) {
        Span opener = VEC_LAST(parser->open).span;
        note_missing_brace(parser->module, never_closed(parser->module, E_SYNTAX, opener, "`{`", "`}`"), opener,
                           token.span);
        ksc_close_block(parser, (Span){token.span.file, token.span.start, token.span.start});
        parser->repair.missing--;
    }
}

static bool ends_heading(const KscParser *parser) {
    static const char *const keywords[] = {"if", "else", "while", "for", "def", "sub", NULL};
    Str line = trimmed_line_at(parser->source, parser->last.span.start);
    int last = parser->last.kind;
    return last == KSC_ELSE || last == KSC_CHOICE ||
           ((last == ')' || last == KSC_STRING) && (line.data[0] == '"' || line.data[0] == '}')) ||
           (last == ')' && str_index_in(leading_word(line), keywords) != NO_INDEX);
}

/* A line with an error in it is taken for a heading if the next is indented under it. */
static void supply_opener(KscParser *parser, KscToken token) {
    if (indentation(parser, token) <= indentation(parser, parser->last) ||
        !(parser->recovering || ends_heading(parser)))
        return;
    Span last = parser->last.span;
    if (!parser->recovering)
        missing_opener(parser->module, E_SYNTAX, last);
    /* After a sign, a `{` would open an object. */
    parser->last.kind = ')';
    ksc_open_brace(parser, (KscToken){'{', {last.file, last.end, last.end}});
    parser->repair.surplus--;
}

static bool drop_closer(KscParser *parser, KscToken brace) {
    if (parser->blocks && indentation(parser, brace) <= indentation(parser, VEC_LAST(parser->open)))
        return false;
    if (parser->module->diags->errors == parser->errors_before)
        surplus_brace(parser->module, E_SYNTAX, brace.span);
    parser->repair.surplus--;
    return true;
}

bool ksc_repair_braces(KscParser *parser, KscToken token) {
    int kind = token.kind;
    bool starts_line = parser->held_end.kind && source_line_of(parser->source, token.span.start) !=
                                                    source_line_of(parser->source, parser->last.span.start);
    if (!starts_line || kind == '\n' || kind == '{' || kind == KSC_YYEOF || kind == KSC_LABEL ||
        ksc_in_brackets(parser))
        return true;
    if (parser->repair.missing)
        supply_closers(parser, token);
    else if (kind == '}')
        return !drop_closer(parser, token);
    else
        supply_opener(parser, token);
    return true;
}
