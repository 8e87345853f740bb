/* What keeps a file of buildings from being built whole for a target, and what its blocks lose there. */
#ifndef LINT_BUILDINGS_BUILDABLE_H
#define LINT_BUILDINGS_BUILDABLE_H

#include "ir/declarations/buildings.h"
#include "ir/voxels/scope.h"

/* `scopes` are the voxels for that target. An unbuilt scope is reported only if `diags` has no error to explain it. */
void lint_buildable(const Buildings *buildings, const Scopes *scopes, const GameTarget *target, Diagnostics *diags);

#endif
