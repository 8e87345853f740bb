/* What goes wrong only when the files are loaded in the game, whichever rules built them. */
#ifndef LINT_BUILDINGS_LOADING_H
#define LINT_BUILDINGS_LOADING_H

#include "ir/declarations/buildings.h"
#include "ir/voxels/scope.h"

/* Warns of names that the game cannot ask for, experimental blocks, leaves that will decay and places that overlap. */
void lint_loading(const Buildings *buildings, const Scopes *scopes, const GameTarget *target, Diagnostics *diags);

#endif
