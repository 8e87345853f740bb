/* A story is named by its path below the folder that a command is given, in scenes and in route tests alike. */
#ifndef IR_NAMES_STORY_NAMES_H
#define IR_NAMES_STORY_NAMES_H

#include "ir/diag/diag.h"

/* If `story` is `wanted` with more or fewer folders before it, the command was probably given another folder than the
 * writer meant. This then adds a note that says so, and gives true. */
bool story_name_note_folder(Diagnostic *unknown, Str wanted, const char *story);

#endif
