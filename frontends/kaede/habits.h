/* The operators of other languages, for the conditions of KS and the expressions of KSC. */
#ifndef FRONTENDS_KAEDE_HABITS_H
#define FRONTENDS_KAEDE_HABITS_H

#include "frontends/common/habits.h"

extern const Habit kaede_operator_habits[];

/* Warns of `x =- 1`. `value` is what the `=` assigns. */
void kaede_check_reversed_update(Module *module, Span value);

#endif
