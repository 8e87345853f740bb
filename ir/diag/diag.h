/* Collecting diagnostics. Nothing is printed here; see report.h.
 *
 * A message starts in lower case, has no full stop, and puts the user's words between backticks. It says what is
 * wrong; notes say what would be right, and where else to look. */
#ifndef IR_DIAG_DIAG_H
#define IR_DIAG_DIAG_H

#include "ir/source.h"
#include "support/map.h"
#include "support/notations/json.h"

/* In one module. A file that is not in its language at all has a mistake in every word, and would use up the memory. */
enum { DIAGNOSTIC_LIMIT = 250000 };

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

static inline const char *severity_word(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

typedef enum DiagCode {
    NO_CODE,
#define CODE(name, severity, meaning) name,
#include "ir/diag/codes.def"
#undef CODE
    DIAG_CODE_COUNT
} DiagCode;

typedef struct CodeInfo {
    const char *name, *meaning;
    Severity severity;
} CodeInfo;

extern const CodeInfo diag_codes[DIAG_CODE_COUNT];

/* NO_CODE if there is none of that name. */
DiagCode diag_code_named(Str name);

typedef struct Note {
    Span span; /* or NO_SPAN */
    const char *message;
} Note;

typedef struct Edit {
    Span span;
    Str text;
} Edit;

typedef struct Fix {
    const char *title;
    bool certain;    /* safe to apply without asking; a guessed spelling never is */
    VEC(Edit) edits; /* one at least, all in the diagnostic's file */
    Arena *arena;
} Fix;

typedef struct Diagnostic {
    DiagCode code;
    Severity severity;
    Span span;
    const char *message;
    VEC(Note) notes;
    VEC(Fix *) fixes;
    Str data;      /* a JSON object for tools, or empty */
    bool unlisted; /* a repeat, allowed by a comment, or past the limit: it keeps no notes */

    /* What ties it to others; see ir/diag/follow_on.h. */
    Str name;                   /* the name that is looked for, or is declared, in vain; or empty */
    const struct Symbol *meant; /* the declaration that was suggested for it; or NULL */
    Span misread;               /* the text that this mistake keeps from being read as it was meant; or NO_SPAN */
    bool is_symptom;            /* it is raised only where another mistake has been reported */
    Arena *arena;
} Diagnostic;

typedef struct Diagnostics {
    Arena *arena;
    const Sources *sources;
    VEC(Diagnostic *) list;
    Map seen;
    Diagnostic *overflow;    /* stands for each one past the limit */
    uint32_t errors;         /* how many were raised, repeats included: compare before and after a pass */
    uint64_t names_compared; /* the work done for suggestions, which is bounded */
} Diagnostics;

/* Raises a diagnostic and returns it for notes and fixes. One with the code, span and message of an earlier one is
 * not listed again, so text that is read many times is reported once. Past DIAGNOSTIC_LIMIT, one
 * E_LIMIT is listed and then nothing. */
NEVER_NULL Diagnostic *diag(Diagnostics *diags, DiagCode code, Span span, const char *format, ...) PRINTF_LIKE(4, 5);

/* Whether a comment in the source allows that warning there. `diag` asks this itself, and then lists nothing. */
bool diag_is_allowed(const Diagnostics *diags, DiagCode code, Span span);

/* Takes back all but the first `kept` of the list, for a parser that starts again. */
void diag_withdraw(Diagnostics *diags, uint32_t kept, uint32_t errors);

/* Whether the limit has been passed, so that a parser may as well stop. */
static inline bool diag_is_full(const Diagnostics *diags) {
    return diags->overflow != NULL;
}

void diag_note(Diagnostic *diagnostic, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

/* Offers to replace `span` with `text`, which is copied. */
NEVER_NULL Fix *diag_fix(Diagnostic *diagnostic, Span span, Str text, const char *title, ...) PRINTF_LIKE(4, 5);

/* Adds an edit that is applied together with the fix's first. */
void fix_also(Fix *fix, Span span, Str text);

/* Starts a diagnostic's `data` as `{"kind": kind`. The caller adds its keys, and passes the writer on to finish it. */
NEVER_NULL Json *diag_data_start(Diagnostics *diags, const char *kind);
void diag_data_finish(Json *data, Diagnostic *diagnostic);

#endif
