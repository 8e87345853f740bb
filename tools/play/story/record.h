/* `play --record`: the route that is played, written as a route test. */
#ifndef TOOLS_PLAY_STORY_RECORD_H
#define TOOLS_PLAY_STORY_RECORD_H

#include "tools/play/story/file.h"

typedef struct Recording {
    const char *path; /* NULL if nothing is being recorded; the other functions then do nothing */
    Buf opening, battles, choices;
} Recording;

/* Call this before the story's first event. Gives STATUS_OK, or another after saying what is wrong. */
int recording_start(Recording *recording, const Arguments *arguments, const StoryFile *file, CodexStory *story);

/* Call this before the choice is answered. */
void recording_note_choice(Recording *recording, const CodexStory *story, uint32_t pick);
void recording_note_battle(Recording *recording, bool won);

/* Gives a status, as recording_start does. */
int recording_write(Recording *recording, const CodexStory *story);

#endif
