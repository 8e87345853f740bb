/* After a syntax error: the advice that layout gives, and skipping to where the writer would go on. */
#include "frontends/lattice/lookahead.h"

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

void lattice_refuse(LatticeReader *reader, Diagnostic *diagnostic, bool semicolon_fits) {
    LatticeToken token = reader->last;
    reader->after_error = true;
    if (!diagnostic)
        return;
    Span after = {token.span.file, reader->before.span.end, reader->before.span.end};
    bool ends_statement = token.kind == '}' || indentation_before(reader, token.span) != NO_INDEX;
    if (semicolon_fits && token.kind != '{' && (ends_statement || token.kind == LATTICE_EOF)) {
        diag_note(diagnostic, reader->before.span, "a `;` is missing after this");
        diag_fix(diagnostic, after, STR(";"), "add `;`");
    } else if (reader->depth && (token.kind == LATTICE_EOF || bodies_left_open(reader, token))) {
        diag_note(diagnostic, reader->bodies[reader->depth - 1].brace, "this `{` is not closed yet");
    }
}
