/* What a language adds to the language server: completion and hover that know its grammar. Everything else
 * (diagnostics, definitions, references, rename, and hover on a declared name) is written once, over the IR's symbols.
 *
 * Each front end defines an Assistant in its `assistant.c`. The text at the cursor is
 * usually half typed, so an assistant finds its place from the text, not from a tree. */
#ifndef FRONTENDS_COMMON_ASSIST_H
#define FRONTENDS_COMMON_ASSIST_H

#include "ir/module.h"

/* The numbers are the protocol's. */
typedef enum CompletionKind {
    COMPLETE_FUNCTION = 3, /* also a command or a tag */
    COMPLETE_KEY = 5,      /* also an argument */
    COMPLETE_NAME = 6,     /* something that the sources declare */
    COMPLETE_VALUE = 12,
    COMPLETE_KEYWORD = 14,
} CompletionKind;

typedef struct Completion {
    CompletionKind kind;
    Str label;
    const char *detail; /* one line, or NULL */
} Completion;

typedef struct Assist {
    Arena *arena;
    Module *module;        /* compiled from the text as it is now, perhaps with errors */
    const Module *earlier; /* the latest one without errors, or NULL: it has the names that a broken line hides */
    const Source *source;  /* in `module` */
    uint32_t offset;       /* the cursor */
    Span word;             /* the letters, digits and `_` around it; completions replace this, and it may be changed */
    VEC(Completion) completions;
    Interner offered;
} Assist;

typedef struct Assistant {
    /* Offers all that could stand at the cursor; the editor filters by what has been typed. */
    void (*complete)(Assist *assist);

    /* Adds Markdown about what is at the cursor, or nothing. `symbol` is the declared name there, if any. */
    void (*hover)(Assist *assist, const Symbol *symbol, Buf *markdown);
} Assistant;

extern const Assistant cairn_assistant, ks_assistant, ksc_assistant, lattice_assistant, worldcodex_assistant;

/* The label is copied, and one that was already offered is passed over. */
void assist_offer(Assist *assist, CompletionKind kind, Str label, const char *detail);
void assist_offer_words(Assist *assist, CompletionKind kind, const char *const *words); /* ending in NULL */

/* The declared names of a kind: those in a scope of that name, or in any scope if it is empty. */
void assist_offer_symbols(Assist *assist, SymbolKind kind, Str scope);

/* The cursor's line, up to the start of `word`. */
Str assist_line_before(const Assist *assist);

#endif
