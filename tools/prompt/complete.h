/* What Tab offers at the prompt: the grammar says what kind of word comes next, and the live world which ones. */
#ifndef TOOLS_PROMPT_COMPLETE_H
#define TOOLS_PROMPT_COMPLETE_H

#include "simulation/scenario/session.h"

/* The words, sorted, that start with the last word of `before` and could stand in its place. */
PathList prompt_complete(Session *session, Arena *arena, Str before);

#endif
