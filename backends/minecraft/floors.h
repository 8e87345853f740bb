/* Holding a target to the version floors of a build. */
#ifndef BACKENDS_MINECRAFT_FLOORS_H
#define BACKENDS_MINECRAFT_FLOORS_H

#include "ir/declarations/buildings.h"

/* The first floor that has no place among the edition's releases, or else the first above the target, or NULL. */
const VersionFloor *floor_refusing(const Buildings *buildings, const GameTarget *target);

/* Raises E_REQUIRES_UNORDERABLE or E_VERSION_CAP at that floor. NULL if there is none. */
const Diagnostic *floor_report(const Buildings *buildings, const GameTarget *target, Diagnostics *diags);

#endif
