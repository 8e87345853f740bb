/* A condition as the text that a player of Op[] reads. */
#ifndef BACKENDS_OPS_CONDITION_H
#define BACKENDS_OPS_CONDITION_H

#include "ir/code.h"
#include "support/buf.h"

/* Adds its source text. One that has none must be made of variables, NOT, AND and OR, and is spelt out. */
void ops_add_condition(Buf *out, const Node *condition);

#endif
