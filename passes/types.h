/* Type inference: narrows the types of nodes, local variables and functions' results by the rules of ir/types.h. Global
 * variables stay as wide as they are, since a game or a save can put anything in one. */
#ifndef PASSES_TYPES_H
#define PASSES_TYPES_H

#include "ir/module.h"

/* For a module without errors. */
void types_infer(Module *module);

#endif
