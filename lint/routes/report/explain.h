/* Telling a writer about a soft lock. */
#ifndef LINT_ROUTES_REPORT_EXPLAIN_H
#define LINT_ROUTES_REPORT_EXPLAIN_H

#include "lint/routes/proof.h"

/* Adds notes: the route, what the exit lacks at its end, and why each module that could supply that is not offered. */
void explain_lock(Module *module, Diagnostic *diagnostic, const StoryPool *pool, const LockRoute *route);

/* hardness.c. Adds a note for each of the few flags and groups that tie the most modules of the pool together. */
void explain_hardness(Module *module, Diagnostic *diagnostic, const StoryPool *pool);

#endif
