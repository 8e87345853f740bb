/* Settling every route of a script, which has variables and no declared routes: its endings, the lines that no route
 * shows, and whether a route can fail. A yes always rests on a route that the VM has run, and a no on a search that
 * left nothing out. docs/stories/routes.md has the method. */
#ifndef LINT_SCRIPTS_PROOF_H
#define LINT_SCRIPTS_PROOF_H

#include "lint/proof/budget.h"
#include "lint/proof/report.h"
#include "runtime/vm/program.h"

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

typedef struct ScriptProof {
    RouteReport report; /* its endings are sorted by name. The caller sets its `path` */
    VEC(DeadWay) dead_ways;
} ScriptProof;

/* The program is the module's, compiled with `for_proof`. The proof lives in the module. It depends on the story alone,
 * unless time runs out. NULL if it was interrupted. */
ScriptProof *script_prove(Module *module, const StoryLines *lines, const Program *program, ProofLimits limits);

/* Warns of what has been proved. */
void script_diagnose(Module *module, const ScriptProof *proof);

#endif
