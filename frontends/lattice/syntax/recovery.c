/* Panic-mode recovery. After a syntax error it gives the advice that layout suggests, and skips to where the writer
 * would go on. */
#include "frontends/lattice/syntax/lookahead.h"

/* How many bytes stand before the span on its line; NO_INDEX unless all are blanks. */
static uint32_t indentation_before(const LatticeReader *reader, Span span) {
    const char *text = reader->source->text.data;
    uint32_t start = span.start;
    while (start && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        start--;
    return start == 0 || text[start - 1] == '\n' ? span.start - start : NO_INDEX;
}

/* The number of open bodies that a keyword's indentation says should have been closed before it. */
static uint32_t bodies_left_open(const LatticeReader *reader, LatticeToken token) {
    uint32_t indentation = indentation_before(reader, token.span), count = 0;
    if (token.kind < TOKEN_IMPORT || token.kind > TOKEN_BLOCK || indentation == NO_INDEX)
        return 0;
    for (; count < reader->depth; count++) {
        const OpenBody *body = &reader->bodies[reader->depth - 1 - count];
        uint32_t opener = indentation_before(reader, body->start);
        bool only_home = token.kind == TOKEN_BLOCK && body->keyword == TOKEN_SCENE;
        if (only_home || (opener != NO_INDEX && opener < indentation))
            break;
    }
    return count;
}

/* Whether the token, met in the middle of a statement, looks like the start of the next. */
static bool starts_anew(LatticeReader *reader, LatticeToken token) {
    return token.kind == TOKEN_ID && context_of(reader) != TOKEN_STATE &&
           indentation_before(reader, token.span) != NO_INDEX && lattice_keyword(reader, token) != TOKEN_ID &&
           peek(reader).kind != ':';
}

/* Skips the rest of a statement or a tuple, starting with `token`, and stays inside the open body. */
static void skip_statement(LatticeReader *reader, LatticeToken token) {
    bool in_tuple = context_of(reader) == TOKEN_STATE;
    bool bodies_end_statements = !in_tuple && context_of(reader) != TOKEN_CHOICE;
    for (uint32_t braces = 0;; token = take_after(reader, token.kind)) {
        braces += token.kind == '{';
        if (token.kind == LATTICE_EOF || (!braces && token.kind == '}' && reader->depth) ||
            (!braces && starts_anew(reader, token))) {
            put_back(reader, token);
            return;
        }
        if (token.kind == '}' && (!braces || --braces == 0) && bodies_end_statements) {
            take_if(reader, ';');
            return;
        }
        if (token.kind == ';' && !braces && !in_tuple)
            return;
    }
}

void lattice_recover(LatticeReader *reader) {
    LatticeToken token = reader->last;
    uint32_t unclosed = reader->lost_brace ? 1 : bodies_left_open(reader, token);
    bool is_keyword = !reader->lost_brace;
    reader->after_error = reader->lost_brace = false;
    reader->skipping = true;
    if (unclosed)
        put_back(reader, is_keyword ? (LatticeToken){TOKEN_ID, token.span} : token);
    else
        skip_statement(reader, token);
    for (; unclosed; unclosed--)
        put_back(reader, (LatticeToken){'}', token.span});
    reader->skipping = false;
    put_back(reader, (LatticeToken){TOKEN_RESUME, token.span});
}

bool lattice_lacks_opener(LatticeReader *reader, LatticeToken token) {
    int head = reader->head.kind, before = reader->before.kind;
    bool ends_heading = head == TOKEN_CHOICE ? before == TOKEN_CHOICE
                                             : head >= TOKEN_MODULE && head <= TOKEN_BLOCK &&
                                                   (before == TOKEN_ID || before == ')') && !reader->brackets;
    if (!ends_heading || indentation_before(reader, token.span) == NO_INDEX)
        return false;
    missing_opener(reader->module, E_SYNTAX, reader->before.span);
    return true;
}

void lattice_check_closer(LatticeReader *reader, Span brace) {
    uint32_t own = indentation_before(reader, brace);
    if (own != NO_INDEX && own > indentation_before(reader, reader->bodies[reader->depth - 1].start))
        reader->early_brace = brace;
}

void lattice_start_recovery(LatticeReader *reader) {
    reader->after_error = reader->has_failed = true;
}

/* For a token that starts a statement or closes a body, in a body where it cannot. False if the layout does not tell
 * why. */
static bool report_wrong_body(LatticeReader *reader) {
    Module *module = reader->module;
    LatticeToken token = reader->last;
    if (reader->depth && (token.kind == LATTICE_EOF || bodies_left_open(reader, token))) {
        const OpenBody *body = &reader->bodies[reader->depth - 1];
        Diagnostic *diagnostic = never_closed(module, E_SYNTAX, body->brace, "`{`", "`}`");
        if (token.kind != LATTICE_EOF)
            note_missing_brace(module, diagnostic, body->start, token.span);
        return true;
    }
    if (token.kind != '}' && (token.kind < TOKEN_IMPORT || token.kind > TOKEN_END))
        return false;
    if (reader->has_failed && (token.kind == '}' || token.kind >= TOKEN_SCENE))
        return true;
    if (reader->early_brace.file || token.kind == '}')
        surplus_brace(module, E_SYNTAX, reader->early_brace.file ? reader->early_brace : token.span);
    return reader->early_brace.file || token.kind == '}';
}

static bool report_missing_semicolon(LatticeReader *reader, Phrases expected) {
    LatticeToken token = reader->last;
    bool ends_statement =
        token.kind == '}' || token.kind == LATTICE_EOF || indentation_before(reader, token.span) != NO_INDEX;
    if (!phrases_have(expected, "`;`") || token.kind == '{' || !ends_statement)
        return false;
    if (str_is(module_text(reader->module, reader->head.span), "choice") && reader->head.kind == TOKEN_ID) {
        diag(reader->module->diags, E_SYNTAX, reader->head.span, "no `:` follows `choice`");
        return true;
    }
    if (token.kind == '}' && reader->before.kind == TOKEN_PROSE && token.span.start == reader->before.span.end) {
        surplus_brace(reader->module, E_SYNTAX, token.span);
        return true;
    }
    Span last = reader->before.span;
    Diagnostic *diagnostic =
        diag(reader->module->diags, E_SYNTAX, token.span, "the statement before this lacks its `;`");
    diag_note(diagnostic, last, "a `;` is missing after this");
    diag_fix(diagnostic, (Span){last.file, last.end, last.end}, STR(";"), "add `;`");
    return true;
}

void lattice_syntax_error(LatticeReader *reader, Phrases expected) {
    int kind = reader->last.kind;
    /* What was skipped up to the end of the file probably held the braces that now seem to be missing. */
    if (kind == LATTICE_EOF && reader->before.kind == TOKEN_RESUME)
        return;
    if (!lattice_report_runaway_prose(reader) && !report_missing_semicolon(reader, expected) &&
        !(lattice_at_statement(reader) && report_wrong_body(reader))) {
        const char *found = kind == LATTICE_EOF ? "the end of the file" : kind == TOKEN_PROSE ? "prose" : NULL;
        Span span = reader->last.span;
        Diagnostic *diagnostic = syntax_error(reader->module, E_SYNTAX, span, found, expected);
        lattice_advise(reader, diagnostic, expected);
        diagnostic->misread = span_join(span, source_line_at(reader->source, span.start));
    }
    lattice_start_recovery(reader);
}
