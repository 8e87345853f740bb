/* The global variables and the states of a restored story, where its script has gained or lost some. */
#ifndef RUNTIME_STORY_SAVES_GLOBALS_H
#define RUNTIME_STORY_SAVES_GLOBALS_H

#include "runtime/story/saves/saved.h"

/* Reads and stores them, noting each that has a value and no longer exists. */
void globals_read(StoryRestorer *restorer);

/* Gives their opening values to those that are new. Fails if a group of states is then without an active member. */
void globals_complete(StoryRestorer *restorer);

void globals_note_loss(StoryRestorer *restorer, CodexLossKind kind, Str name);

#endif
