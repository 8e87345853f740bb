/* Places that a script never gets out of, whatever its variables hold: a subroutine with no way to return, and a loop
 * that shows nothing and has no way out. */
#ifndef LINT_DEAD_ENDS_H
#define LINT_DEAD_ENDS_H

#include "ir/analysis/dataflow.h"

/* The module has a story and no errors. Only the blocks that `paths` has reached are reported. */
void lint_dead_ends(Module *module, const Dataflow *paths);

#endif
