/* Putting the diagnostics of one or more compilations in order, and writing them as text or JSON. */
#ifndef IR_DIAG_REPORT_H
#define IR_DIAG_REPORT_H

#include "ir/diag/diag.h"
#include "support/notations/json.h"
#include "support/text/catalogue.h"

typedef struct Finding {
    const Diagnostic *diagnostic;
    const Sources *sources;
    uint32_t sequence;
} Finding;

/* Start with `Report report = {.arena = arena};`. It points into the compilations, which must outlive it. */
typedef struct Report {
    Arena *arena;
    VEC(Finding) findings;
    uint32_t errors, warnings; /* set by report_sort */
} Report;

void report_add(Report *report, const Diagnostics *diags);

/* Sorts by file, start and end, drops what two compilations both found in a file they share, and counts. */
void report_sort(Report *report);

/* Makes a finding, or each of a sorted report's, point to a copy in another language. NULL leaves them in English. */
void finding_translate(Finding *finding, const Catalogue *catalogue, Arena *arena);
void report_translate(Report *report, const Catalogue *catalogue);

typedef struct TextStyle {
    bool colour;
    uint32_t cap;               /* the most that are shown, errors before warnings; 0 for all */
    const Catalogue *catalogue; /* NULL for English */
} TextStyle;

void report_text(const Report *report, TextStyle style, Buf *out);
void finding_text(const Finding *finding, TextStyle style, Buf *out);

/* A diagnostic about a run as a whole, without an excerpt: `error[CODE]: PLACE: message`, and a line for each note. The
 * place is left out for NO_SPAN, and is the path alone for the empty span at a file's start. */
void finding_brief(const Finding *finding, Buf *out);

/* The array of all findings; one finding's object. */
void report_json(const Report *report, Json *json);
void finding_json(const Finding *finding, Json *json);

void report_sarif(const Report *report, Json *json);

#endif
