/* The text of a JUMP_IF. */
#ifndef BACKENDS_OPS_CONDITION_H
#define BACKENDS_OPS_CONDITION_H

#include "ir/code.h"

/* Adds a CONDITION: as it was written, or else printed from its expression. False if a player could not read that. */
bool ops_add_condition(Buf *out, const Node *condition);

#endif
