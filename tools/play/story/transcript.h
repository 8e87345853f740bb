/* A story's events as a transcript for people. */
#ifndef TOOLS_PLAY_STORY_TRANSCRIPT_H
#define TOOLS_PLAY_STORY_TRANSCRIPT_H

#include "runtime/codexrt.h"
#include "support/buf.h"

/* Start with `Transcript transcript = {.out = &buf, .colour = ..., .speaker = {.arena = arena}};`. What it writes is
 * safe to show at a terminal. */
typedef struct Transcript {
    Buf *out;
    bool colour;
    bool in_line, in_paragraph, after_direction;
    Buf speaker; /* of the open paragraph */
} Transcript;

/* Any event but an error. A choice lists its options, and the caller adds the answer. */
void transcript_event(Transcript *transcript, const CodexEvent *event);

/* `> Go home`, for a choice or a battle. */
void transcript_answer(Transcript *transcript, const char *answer);

/* A line that is not the story's own, such as the variables at the end. */
void transcript_remark(Transcript *transcript, const char *heading, const char *text);

/* Ends the open line, so that something else can be printed. */
void transcript_break(Transcript *transcript);

#endif
