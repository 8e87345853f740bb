/* What `cairn` says about a run as a whole, as text on standard error after the findings. A refusal is a diagnostic
 * of that sort; some are only warnings. */
#ifndef TOOLS_CAIRN_REFUSALS_H
#define TOOLS_CAIRN_REFUSALS_H

#include "ir/diag/diag.h"

/* An empty list. `sources` is NULL for a command that builds nothing. */
NEVER_NULL Diagnostics *cairn_new_refusals(Arena *arena, const Sources *sources);

/* Prints the refusals that have been raised since the last call. True if there was an error among them. */
bool cairn_flush_refusals(Diagnostics *refusals);

/* Prints a line, with any control characters in it made visible. */
void cairn_say(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
