/* What `cairn` and `codexc` say to a `--target` that is none. */
#ifndef TOOLS_COMMON_TARGETS_H
#define TOOLS_COMMON_TARGETS_H

#include "support/tables/minecraft/editions.h"

/* Prints the error, a near miss if there is one, and the edition's targets: with `later`, those of Cairn's later rules
 * too. */
void targets_report_unknown(Edition edition, const char *name, bool later);

#endif
