/* Mistakes in a tree as a whole, which belong to no unit. */
#ifndef COMPILER_TREE_H
#define COMPILER_TREE_H

#include "compiler/units.h"

/* Warns of sources under the wrong ending, of copies that a file manager made, and of a PATH without any source. The
 * diagnostics are on the arena, and their sources have no text. */
const Diagnostics *tree_check(Arena *arena, const PathList *paths, const Inputs *inputs);

#endif
