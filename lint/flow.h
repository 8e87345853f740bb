/* The flow of a story: statements that no path reaches, and labels that it runs into by mistake. The codes are those
 * of the module's language.
 *
 * Paths start at the top and at each function. A condition or a battle can go either way, a call comes back, and a
 * computed label can be any label. */
#ifndef LINT_FLOW_H
#define LINT_FLOW_H

#include "ir/module.h"

/* The module has a story, and may have errors. */
void lint_flow(Module *module);

#endif
