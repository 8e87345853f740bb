/* What the game, and the disks that it runs on, allow in the name of a structure. */
#ifndef IR_VOXELS_NAMES_H
#define IR_VOXELS_NAMES_H

#include "support/str.h"

/* Whether it is `[a-z0-9_.-]+`, as a namespace and each part of a Java id must be. */
bool game_name_is_valid(Str name);

/* Whether Windows keeps it for a device, as it does `con` and `COM1.txt`. */
bool game_name_is_device(Str name);

/* With its ASCII letters in lower case. */
char *game_name_folded(Arena *arena, Str name);

#endif
