/* The names of a world, which scenarios and the roles of stories use too. */
#ifndef IR_NAMES_WORLD_NAMES_H
#define IR_NAMES_WORLD_NAMES_H

#include "support/str.h"

/* `[a-z][a-z0-9_]*` */
bool is_world_name(Str text);

#endif
