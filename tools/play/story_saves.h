/* The two files that outlast a run: a save, and the persistent variables. Each function that gives an int gives
 * STATUS_OK, or another after saying what is wrong. */
#ifndef TOOLS_PLAY_STORY_SAVES_H
#define TOOLS_PLAY_STORY_SAVES_H

#include "runtime/codexrt.h"
#include "support/arena.h"

int story_save_read(Arena *arena, const char *path, const CodexImage *image, CodexStory **story);

/* A file that does not exist holds nothing. */
int story_persistent_read(Arena *arena, const char *path, CodexStory *story);

/* Writes both or neither. Either path may be NULL. */
int story_saves_write(Arena *arena, CodexStory *story, const char *save_path, const char *persistent_path);

#endif
