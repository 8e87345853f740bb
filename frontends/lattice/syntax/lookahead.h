/* Looking ahead in the scanner's tokens, for tokens.c and recovery.c. */
#ifndef FRONTENDS_LATTICE_SYNTAX_LOOKAHEAD_H
#define FRONTENDS_LATTICE_SYNTAX_LOOKAHEAD_H

#include "frontends/lattice/syntax/tokens.h"

/* The keyword that a word spells, or TOKEN_ID. */
int lattice_keyword(const LatticeReader *reader, LatticeToken word);

/* Skips what follows a refused token, and leaves a RESUME as the next. */
void lattice_recover(LatticeReader *reader);

/* Whether a `{` is missing before the token, which is then reported. */
bool lattice_lacks_opener(LatticeReader *reader, LatticeToken token);

/* Notes whether the `}` that closes the innermost body is where the indentation would have it. */
void lattice_check_closer(LatticeReader *reader, Span brace);

static inline bool lattice_at_statement(const LatticeReader *reader) {
    int before = reader->before.kind;
    return before == ';' || before == '{' || before == '}' || before == TOKEN_RESUME;
}

static inline LatticeToken take(LatticeReader *reader) {
    return reader->unread.count ? reader->unread.items[--reader->unread.count] : lattice_scan(reader);
}

static inline void put_back(LatticeReader *reader, LatticeToken token) {
    VEC_PUSH(reader->module->arena, &reader->unread, token);
}

static inline LatticeToken peek(LatticeReader *reader) {
    if (!reader->unread.count)
        put_back(reader, lattice_scan(reader));
    return VEC_LAST(reader->unread);
}

static inline bool take_if(LatticeReader *reader, int kind) {
    bool found = peek(reader).kind == kind;
    reader->unread.count -= found;
    return found;
}

/* The next token, given the kind of the one before it. */
static inline LatticeToken take_after(LatticeReader *reader, int before) {
    LatticeToken token = take(reader);
    bool value_is_due = before == ':' || before == ',' || before == '(' || before == '[';
    return token.kind == '{' && value_is_due ? lattice_scan_prose(reader, token.span) : token;
}

/* The keyword of the innermost open body; 0 at the top of the file. */
static inline int context_of(const LatticeReader *reader) {
    return reader->depth ? reader->bodies[reader->depth - 1].keyword : 0;
}

#endif
