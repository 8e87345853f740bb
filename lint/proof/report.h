/* What has been proved of a story's routes, in any language, and the report that `codexc verify` prints of it. */
#ifndef LINT_PROOF_REPORT_H
#define LINT_PROOF_REPORT_H

#include "ir/diag/report.h"
#include "ir/lines.h"
#include "lint/proof/witness.h"

typedef enum Verdict {
    VERDICT_INVALID,
    VERDICT_SOUND,
    VERDICT_LOCKED,
    VERDICT_NO_EXIT,
    VERDICT_FAILS,
    VERDICT_UNKNOWN
} Verdict;

/* Why something is not settled. */
typedef enum Doubt { NO_DOUBT, DOUBT_TIME, DOUBT_SIZE, DOUBT_CHANCE, DOUBT_MENU, DOUBT_WORLD } Doubt;

typedef struct RouteEnding {
    const char *name;
    const Block *label;     /* that names it in a script; or NULL */
    const Witness *witness; /* in a script */
} RouteEnding;

typedef struct RouteFailure {
    Span span;
    const char *error; /* the run-time error, or NULL for a place from which no route ends, as in a soft lock */
    Witness witness;
} RouteFailure;

/* A zeroed one, but for `is_declared`, is that of a story with errors. */
typedef struct RouteReport {
    /* The story declares its routes, as Lattice does. Then its modules are listed, and not its lines or the routes to
     * its endings, and a doubt is one of its diagnostics. */
    bool is_declared;
    const char *path; /* by which `play` finds the story */
    Verdict verdict;
    VEC(RouteFailure) failures;
    Doubt doubt;
    Span doubt_span; /* or NO_SPAN */

    bool *unreached; /* by block of the script: true only if no route gets there. NULL if nothing is known */

    bool lists_are_exact; /* otherwise the rest means nothing */
    VEC(RouteEnding) endings;
    VEC(const char *) never_eligible;
    VEC(const StoryLine *) never_shown; /* in source order */
} RouteReport;

/* The JSON holds the `diagnostics`, which are sorted. */
void route_report_json(const Module *module, const RouteReport *report, const Report *diagnostics, Json *json);
void route_report_text(const Module *module, const RouteReport *report, Buf *out);

/* Why the proof is not whole, as a clause. */
void route_report_doubt(const Module *module, const RouteReport *report, Buf *out);

#endif
