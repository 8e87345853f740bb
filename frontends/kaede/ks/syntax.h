/* The syntax tree of KS: lines, some of which open blocks. What is inside a line is read when it is lowered. */
#ifndef FRONTENDS_KAEDE_KS_SYNTAX_H
#define FRONTENDS_KAEDE_KS_SYNTAX_H

#include "frontends/common/parsing.h"
#include "frontends/kaede/pins.h"

typedef enum KsLineKind {
    LINE_TEXT,
    LINE_LABEL,
    LINE_SPEAKER,
    LINE_ASSIGNMENT,
    LINE_TAG,
    LINE_CHOICE, /* its body is its options */
    LINE_OPTION,
    LINE_CHAIN,  /* its body is its branches */
    LINE_BRANCH, /* `if` or `else if` */
    LINE_ELSE,
} KsLineKind;

typedef struct KsLine {
    KsLineKind kind;
    Span span; /* trimmed */
    struct KsLine *next;
    union {
        struct KsLine *body;
        Block *label; /* set when the names are declared */
    };
} KsLine;

/* Raises the errors in the nesting of blocks, and gives the first line of a tree that lives in the arena. False if it
 * had to stop. */
bool ks_parse(Module *module, Arena *arena, const Source *source, Pins *pins, KsLine **first);

/* What the scanner and the grammar share. */

typedef struct KsLines {
    KsLine *first, *last;
} KsLines;

typedef struct KsToken {
    int kind;
    Span span;
} KsToken;

typedef VEC(KsToken) KsTokens;

typedef struct KsParser {
    Module *module;
    Arena *arena; /* of the tree */
    const Source *source;
    Pins *pins;
    Scanner scanner;
    KsTokens tokens;
    uint32_t taken; /* how many of them the grammar has had */
    KsLine *script;
    bool has_stray_option;
} KsParser;

void ks_start_scanner(KsParser *parser);

/* The kind of the next line that is not empty or a comment. */
int ks_scan(KsParser *parser, Span *span);

/* blocks.c. Scans the whole file into `tokens`, with a MISSING_CLOSE for each block that lacks its end. */
void ks_read_tokens(KsParser *parser);

/* Whether it is a line that opens and closes nothing. */
bool ks_is_simple(KsToken token);

/* Only the first option outside a choice is reported, since its fellows follow it. */
void ks_refuse_stray_option(KsParser *parser, Span option);

#endif
