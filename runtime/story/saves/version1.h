/* The levels of a snapshot of version 1. They are read for ever, and written only for an image of version 1. Each has:
 *
 *     its line, for messages, and the four names of its site (sites.h)
 *     its variables, as a list of names and values; its live temporaries, as a list of values
 *     if it is at a choice, its options and which are shown, as a list of names and flags */
#ifndef RUNTIME_STORY_SAVES_VERSION1_H
#define RUNTIME_STORY_SAVES_VERSION1_H

#include "runtime/story/saves/saved.h"

/* False if the story is where it cannot be saved. */
bool version1_write_levels(CodexStory *story, const VmLevel *levels, uint32_t count, Packer *packer);

const struct Version1Level *version1_read_levels(StoryRestorer *restorer, uint32_t count);
void version1_restore_levels(StoryRestorer *restorer, const struct Version1Level *levels, uint32_t count);

#endif
