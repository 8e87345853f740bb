/* The text of a JUMP_IF. */
#ifndef BACKENDS_OPS_CONDITION_H
#define BACKENDS_OPS_CONDITION_H

#include "ir/code.h"

/* Adds a CONDITION as it was written. One that the source does not spell is printed, if it only joins and negates
 * global flags; otherwise this gives false. */
bool ops_add_condition(Buf *out, const Node *condition);

#endif
