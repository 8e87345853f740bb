/* What the parsers share: spans as locations, lists of nodes, and syntax errors that a writer can read. Each function
 * that raises an error returns it, for the language's own advice. scanner.h and expected.h have the parts that are
 * written in flex's and bison's own names. */
#ifndef FRONTENDS_COMMON_PARSING_H
#define FRONTENDS_COMMON_PARSING_H

#include "ir/module.h"

/* For `%define api.location.type {Span}`. An empty rule sits at the end of what came before. */
#define YYLLOC_DEFAULT(current, rhs, count)                                                                            \
    ((current) = (count) ? span_join(YYRHSLOC(rhs, 1), YYRHSLOC(rhs, count))                                           \
                         : (Span){YYRHSLOC(rhs, 0).file, YYRHSLOC(rhs, 0).end, YYRHSLOC(rhs, 0).end})

/* For a list with `first` and `last`, of nodes with `next`. Both arguments are evaluated more than once. */
#define LIST_APPEND(list, node) (*((list).last ? &(list).last->next : &(list).first) = (node), (list).last = (node))

typedef struct Scanner {
    void *flex;   /* its yyscan_t */
    char *buffer; /* its copy of the text */
} Scanner;

/* The copy has a line end added, and the two NULs that flex wants. */
static inline size_t scanner_buffer_size(const Source *source) {
    return source->text.length + 3;
}

/* Gives the copy back, once the last token has been scanned. */
static inline void scanner_release(Scanner *scanner, const Source *source) {
    arena_release(scanner->buffer, scanner_buffer_size(source));
}

/* Distinct phrases ("a name"), or spellings between backticks. */
typedef VEC(const char *) Phrases;

bool phrases_have(Phrases phrases, const char *phrase);

/* "expected A, B or C, but found X". An expected spelling is suggested if the text found is near it. `found` is a
 * phrase for a token that has no text to quote ("the end of the line"), or NULL. */
NEVER_NULL Diagnostic *syntax_error(Module *module, DiagCode code, Span span, const char *found, Phrases expected);

/* For the one character in `span`, which can start no token, or for a run of full-width ones. Those are named as
 * such, and their ASCII form is the only fix; any other character gets no fix. */
NEVER_NULL Diagnostic *stray_character(Module *module, DiagCode code, Span span);

/* The note for code that has full-width characters in it. */
extern const char half_width_advice[];
/* "this comment is never closed", with the note "end it with `closer`". */
NEVER_NULL Diagnostic *never_closed(Module *module, DiagCode code, Span opener, const char *what, const char *closer);

/* For a string that runs from its quote to the end of its line, which is `span`. If it holds a full-width or curly
 * quote, that was probably meant to close it, and there is a fix. */
NEVER_NULL Diagnostic *unclosed_string(Module *module, DiagCode code, Span span);

/* For the bracket or block that passes a limit on nesting. */
NEVER_NULL Diagnostic *nested_too_deep(Module *module, DiagCode code, Span span, int limit);

/* What to say of a line that another tool left behind, such as a Markdown fence or a merge marker; or NULL. */
const char *pasted_line_advice(Str line);

/* Raises that as an error if `span` is on such a line; otherwise gives NULL. */
Diagnostic *refuse_pasted_line(Module *module, DiagCode code, Span span);

/* Says that the `}` of `opener` belongs above the line of `next`, and offers to put it there. */
void note_missing_brace(Module *module, Diagnostic *diagnostic, Span opener, Span next);

/* If the refused word touches the string before it, notes that a quote is out of place, and gives true. */
bool note_quote_before(Module *module, Diagnostic *diagnostic, Span word);

/* For a `}` that has no `{`. */
NEVER_NULL Diagnostic *surplus_brace(Module *module, DiagCode code, Span brace);

/* For the heading of a block that ends, at the end of `last`, without its `{`. */
NEVER_NULL Diagnostic *missing_opener(Module *module, DiagCode code, Span last);

#endif
