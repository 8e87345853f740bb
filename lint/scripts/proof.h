/* Settling every route of a script, which has variables and no declared routes: its endings, the lines that no route
 * shows, and whether a route can fail. A yes always rests on a route that the VM has run, and a no on a search that
 * left nothing out. docs/stories/routes.md has the method. */
#ifndef LINT_SCRIPTS_PROOF_H
#define LINT_SCRIPTS_PROOF_H

#include "ir/diag/report.h"
#include "ir/lines.h"
#include "ir/module.h"
#include "runtime/vm/program.h"

/* What `play` needs in order to follow a route. */
typedef struct ScriptRoute {
    VEC(uint32_t) picks;
    VEC(bool) victories; /* up to the last defeat, since battles are won unless told otherwise */
    Str progress;        /* the persistent variables as a JSON object; empty if it needs none */
} ScriptRoute;

typedef struct ScriptEnding {
    const char *name;
    const Block *label; /* NULL for the ending that has no name */
    ScriptRoute route;
} ScriptEnding;

typedef struct ScriptFailure {
    Span span;
    const char *error; /* the run-time error, or NULL for a place from which no route ends */
    ScriptRoute route;
} ScriptFailure;

/* How far a variable of a condition can go there. A bound that is not known is infinite. */
typedef struct CounterBounds {
    const Variable *variable;
    double least, most;
} CounterBounds;

/* A way out of a branch or a choice that some route comes to and none takes. */
typedef struct DeadWay {
    const Node *fork;
    const Block *block;
    const Node *option; /* NULL at a branch */
    VEC(CounterBounds) counters;
} DeadWay;

/* Why something is not settled. */
typedef enum Doubt { NO_DOUBT, DOUBT_TIME, DOUBT_SIZE, DOUBT_CHANCE, DOUBT_MENU, DOUBT_WORLD } Doubt;

typedef struct ScriptProof {
    const char *path; /* by which `play` finds the story; the caller sets it before asking for reports */
    VEC(ScriptFailure) failures;
    VEC(DeadWay) dead_ways;
    Doubt doubt;
    Span doubt_span; /* or NO_SPAN */

    bool *may_reach; /* by block of the script: false only if no route does. NULL if nothing is known */

    bool lists_are_exact;               /* otherwise the rest means nothing */
    VEC(ScriptEnding) endings;          /* sorted by name */
    VEC(const StoryLine *) never_shown; /* in source order */
} ScriptProof;

/* The program is the module's, compiled with `for_proof`. The proof lives in the module. It depends on the story alone,
 * unless time runs out. */
NEVER_NULL ScriptProof *script_prove(Module *module, const StoryLines *lines, const Program *program, Clock clock,
                                     double max_seconds);

/* Warns of what has been proved. */
void script_diagnose(Module *module, const ScriptProof *proof);

/* These take NULL for the proof of a script with errors. */
bool script_is_sound(const ScriptProof *proof);
void script_report_json(const Module *module, const ScriptProof *proof, const Report *report, Json *json);
void script_report_text(const Module *module, const ScriptProof *proof, Buf *out);

/* Why the proof is not whole, as a clause. */
void script_describe_doubt(const Module *module, const ScriptProof *proof, Buf *out);

#endif
