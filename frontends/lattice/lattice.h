/* The Lattice front end. */
#ifndef FRONTENDS_LATTICE_LATTICE_H
#define FRONTENDS_LATTICE_LATTICE_H

#include "ir/module.h"

extern const Language lattice_language;

/* Reads the story whose root file is at `path`, checks its declarations, then its block graphs, and lowers it. Each
 * step runs only if those before found no error. The module gets its `story` and `routes` from the last. */
void lattice_compile(Module *module, const char *path, const char *name);

#endif
