/* The two files that outlast a run: a save, and the persistent variables. Each function that gives an int gives
 * STATUS_OK, or another after saying what is wrong. */
#ifndef TOOLS_PLAY_STORY_SAVES_H
#define TOOLS_PLAY_STORY_SAVES_H

#include "runtime/story/story.h"
#include "tools/play/story/file.h"

/* The options of these names. Each is NULL where it is not given. */
typedef struct SavePaths {
    const char *load, *save, *persist;
} SavePaths;

/* Refuses paths that would have one file written over another. Call it before the story is played, not after. */
int story_saves_check(Arena *arena, SavePaths paths, const StoryFile *file);

int story_save_read(Arena *arena, const char *path, const CodexImage *image, CodexStory **story);

/* A file that does not exist holds nothing. */
int story_persistent_read(Arena *arena, const char *path, CodexStory *story);

/* Writes both or neither. */
int story_saves_write(Arena *arena, SavePaths paths, CodexStory *story);

/* Why the variables have no text, as the end of a message. */
const char *story_text_problem(Arena *arena, CodexVariables which, StoryText text);

#endif
