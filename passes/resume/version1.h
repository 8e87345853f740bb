/* What saves of version 1 knew about each site. They named it by hashes of the bytecode that the compiler then made,
 * and held its live temporaries by position. */
#ifndef PASSES_RESUME_VERSION1_H
#define PASSES_RESUME_VERSION1_H

#include "ir/module.h"
#include "ir/resume.h"

/* Fills in the `v1` fields of a function's sites and of their pending values. */
void version1_describe(Module *module, const Function *function, PointList *points);

#endif
