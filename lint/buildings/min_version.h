/* Holding a target to the minimum versions of a build. */
#ifndef LINT_BUILDINGS_MIN_VERSION_H
#define LINT_BUILDINGS_MIN_VERSION_H

#include "ir/declarations/buildings.h"
#include "ir/voxels/scope.h"

/* The first minimum version that has no place among the edition's releases, or else the first above the target, or
 * NULL. */
const MinVersion *min_version_refusing(const Buildings *buildings, const GameTarget *target);

/* Raises E_REQUIRES_UNORDERABLE or E_VERSION_CAP at that minimum version. NULL if there is none. */
const Diagnostic *min_version_report(const Buildings *buildings, const GameTarget *target, Diagnostics *diags);

/* By the later rules, raises E_REQUIRES_CONFLICT if a token names a block that only targets below a minimum version
 * have. */
void min_version_report_conflict(const Buildings *buildings, const MaterialTokens *tokens, Edition edition,
                                 Diagnostics *diags);

#endif
