/* Checks code against instructions.def and the typing rules of types.h. A failure is a bug in a front end, never the
 * user's mistake. */
#ifndef IR_VERIFY_H
#define IR_VERIFY_H

#include "ir/module.h"

/* NULL if all the module's code is well formed, else the first fault, allocated in the module. */
const char *ir_verify(Module *module);

#endif
