/* "Did you mean": the one suggester, following the module's language. Start, offer the candidates, finish.
 *
 * A compilation compares only so many names. Thousands of mistakes among thousands of names would otherwise take
 * quadratic time; past that budget the errors are still reported, without suggestions. */
#ifndef IR_NAMES_SUGGEST_H
#define IR_NAMES_SUGGEST_H

#include "ir/names/symbol.h"
#include "support/text/nearest.h"

typedef struct Suggestion {
    Module *module;
    Str word;
    Str twin;           /* a candidate that differs from the word only in its Unicode normalisation */
    Str relative;       /* the first candidate that has the word as a part, or the same two parts the other way round */
    Str narrow;         /* the word in half-width characters */
    bool is_ascii;      /* so that the word can have no twin */
    bool has_mark;      /* the word has an accent or a voicing mark as a character of its own */
    bool among_symbols; /* the word was looked for as a declared name */
    const Symbol *symbol; /* the best candidate, if it is one */
    Nearest nearest;
} Suggestion;

void suggest_start(Suggestion *suggestion, Module *module, Str word);
bool suggest_offer(Suggestion *suggestion, Str candidate);            /* false once the budget is spent */
void suggest_words(Suggestion *suggestion, const char *const *words); /* ending in NULL */
void suggest_symbols(Suggestion *suggestion, SymbolKind kind, const Symbol *scope);

/* Adds a note for each name found, and a fix if the word stands in `span`. Returns the best one, or an empty Str. */
Str suggest_finish(Suggestion *suggestion, Diagnostic *diagnostic, Span span);

/* All three steps, for a fixed list that ends in NULL. */
Str suggest_from(Module *module, Diagnostic *diagnostic, Span span, Str word, const char *const *words);

#endif
