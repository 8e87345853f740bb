/* The provers number their states, steps, rules and facts, and keep lists of those numbers. */
#ifndef LINT_PROOF_NUMBERS_H
#define LINT_PROOF_NUMBERS_H

#include "support/vec.h"

typedef VEC(uint32_t) NumberList;

#endif
