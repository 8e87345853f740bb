/* What the flex scanners and bison parsers share: spans as locations, and syntax errors that a writer can read. */
#ifndef FRONTENDS_COMMON_PARSING_H
#define FRONTENDS_COMMON_PARSING_H

#include "ir/module.h"

/* For `%define api.location.type {Span}`. An empty rule sits at the end of what came before. */
#define YYLLOC_DEFAULT(current, rhs, count)                                                                            \
    ((current) = (count) ? span_join(YYRHSLOC(rhs, 1), YYRHSLOC(rhs, count))                                           \
                         : (Span){YYRHSLOC(rhs, 0).file, YYRHSLOC(rhs, 0).end, YYRHSLOC(rhs, 0).end})

/* A copy of a source's text for yy_scan_buffer, which writes to it and wants two NULs at the end. */
char *scanner_buffer(Arena *arena, const Source *source, size_t *size);

/* Raises "expected A, B or C, but found X". `expected` holds phrases ("a name") or spellings between backticks, and
 * may repeat them; one of those spellings is suggested if the text found is near it. `found` is a phrase for a token
 * that has no text to quote ("the end of the line"), or NULL. */
Diagnostic *syntax_error(Module *module, DiagCode code, Span span, const char *found, const char *const *expected,
                         size_t count);

/* Raises an error for the one character in `span`, which can start no token. A full-width sign or space is named as
 * such, with its ASCII form as the fix. Returns that form, for the scanner to go on with, or 0. */
char stray_character(Module *module, DiagCode code, Span span);

#endif
