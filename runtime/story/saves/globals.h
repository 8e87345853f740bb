/* The global variables and the states in a snapshot. The script may have gained or lost some when it is restored. */
#ifndef RUNTIME_STORY_SAVES_GLOBALS_H
#define RUNTIME_STORY_SAVES_GLOBALS_H

#include "runtime/story/saves/saved.h"

/* Writes a list of their names and values, and then the object of the persistent variables of other scripts. */
void globals_write(CodexStory *story, Packer *packer);
/* Reads that list and stores them, noting each that has a value and no longer exists. */
void globals_read(StoryRestorer *restorer);

/* Gives their opening values to those that are new. Fails if a group of states is then without an active member. */
void globals_complete(StoryRestorer *restorer);

void globals_note_loss(StoryRestorer *restorer, CodexLossKind kind, Str name);

#endif
