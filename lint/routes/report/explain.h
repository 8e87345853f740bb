/* Telling a writer about a soft lock. */
#ifndef LINT_ROUTES_REPORT_EXPLAIN_H
#define LINT_ROUTES_REPORT_EXPLAIN_H

#include "lint/replay.h"
#include "lint/routes/proof.h"

/* Adds notes: the route, what the exit lacks at its end, and why each module that could supply that is not offered. */
void explain_lock(Module *module, Diagnostic *diagnostic, const StoryPool *pool, const Witness *witness);

/* hardness.c. Adds a note for each of the few flags and groups that tie the most modules of the pool together. */
void explain_hardness(Module *module, Diagnostic *diagnostic, const StoryPool *pool);

/* The `codexc play` command that follows the witness, for a shell. `path` is the story's root file. */
void witness_command(const Witness *witness, const char *path, Buf *out);

#endif
