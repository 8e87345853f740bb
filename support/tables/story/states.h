/* The variables that stand for the states and the completed modules of a story. Op[] and saves hold their names, so
 * these come from the id alone: after the prefix, `_` is doubled, and a byte beyond ASCII is `_` and two hexadecimal
 * digits. */
#ifndef SUPPORT_TABLES_STORY_STATES_H
#define SUPPORT_TABLES_STORY_STATES_H

#include "support/buf.h"

#define STATE_PREFIX "state_"
#define COMPLETED_PREFIX "done_"

Str state_variable_name(Arena *arena, const char *prefix, Str id);

/* The id of the state that a variable stands for, or an empty Str if it stands for none. */
Str state_of_variable(Arena *arena, Str name);

#endif
