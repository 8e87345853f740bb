/* The layer between flex and bison. Lattice reserves no word and writes prose between the same braces as bodies, so
 * what a token is depends on where it stands. This layer keeps track of that. It makes keywords of the words that start
 * a statement, reads prose where a value is due, drops unknown declarations and the optional `;` after a body, and
 * after an error skips to where the writer would go on, which it marks with a RESUME token. */
#ifndef FRONTENDS_LATTICE_SYNTAX_TOKENS_H
#define FRONTENDS_LATTICE_SYNTAX_TOKENS_H

#include "frontends/common/parsing.h"
#include "frontends/lattice/syntax/parser.h"
#include "frontends/lattice/syntax/syntax.h"

/* A module, a scene, a block, and a choice or a `then`. The grammar allows no more. */
enum { LATTICE_MOST_BODIES = 4 };

typedef struct LatticeToken {
    int kind;
    Span span;
} LatticeToken;

typedef struct OpenBody {
    int keyword; /* of the statement that it belongs to */
    Span start, brace;
} OpenBody;

struct LatticeReader {
    Module *module;
    const Source *source;
    ClauseList clauses;

    /* The scanner's. */
    Scanner scanner;
    Span scanned; /* a comment or prose takes several matches */
    uint32_t prose_depth;
    bool skipping;   /* stray characters are not reported */
    bool after_role; /* the statement has had a `$`, after which signs are tokens */

    VEC(LatticeToken) unread; /* the last is the next */
    LatticeToken last;        /* given to the parser, which may yet refuse it */
    LatticeToken before;      /* the last that the parser took */
    LatticeToken head;        /* the first of the statement */
    bool after_error;
    bool has_failed;   /* this declaration has had an error, so the open bodies may not be the writer's */
    Span early_brace;  /* the latest `}` that was indented further than the start of its body */
    bool lost_brace;   /* the error was prose that took the `}` of its body */
    bool in_value;     /* a colon has been passed, outside all brackets */
    uint32_t brackets; /* open `(` and `[` */
    OpenBody bodies[LATTICE_MOST_BODIES];
    uint32_t depth;
};

int lattice_lex(LATTICE_STYPE *value, Span *span, LatticeReader *reader);

/* recovery.c. The first tells the layer that the last token does not fit, and has been reported. The second reports it
 * too. */
void lattice_start_recovery(LatticeReader *reader);
void lattice_syntax_error(LatticeReader *reader, Phrases expected);

/* advice.c. Each adds the advice that applies: to the error for the last token, or for a stray character. */
void lattice_advise(LatticeReader *reader, Diagnostic *diagnostic, Phrases expected);
void lattice_advise_on_stray(LatticeReader *reader, Diagnostic *diagnostic);

/* prose.c. If the last token follows prose that took the `}` of the body around it, raises that; otherwise NULL. */
Diagnostic *lattice_report_runaway_prose(LatticeReader *reader);

/* Warns of what prose would show by mistake. */
void lattice_check_prose(LatticeReader *reader, Span prose);

/* The scanner, in lexer.l. Every word is an ID and every brace is punctuation; a token that it has reported is
 * LATTICE_error. lattice_scan_prose reads on from the brace that was scanned last. */
void lattice_scan_start(LatticeReader *reader);
LatticeToken lattice_scan(LatticeReader *reader);
LatticeToken lattice_scan_prose(LatticeReader *reader, Span brace);

#endif
