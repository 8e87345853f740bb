/* Playing a story that has roles without its world. */
#ifndef TOOLS_PLAY_STORY_ROLES_H
#define TOOLS_PLAY_STORY_ROLES_H

#include "tools/play/story/file.h"

/* Reads `--assume`. Gives STATUS_OK, or another after saying that the story needs a world or has no such state. */
int story_roles_assume(const Arguments *arguments, const StoryFile *file, CodexStory *story);

#endif
