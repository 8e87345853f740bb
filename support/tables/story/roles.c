#include "support/tables/story/roles.h"

#include <stddef.h>

const char *const role_action_words[] = {"read", "in_stage", "set", "add", "subtract", "do", "signal", NULL};
