/* What is on the stage: the pictures and the music that the events so far have left there, and the text in the window.
 * A snapshot holds it, so that a game need not.
 *
 * The window holds references to lines, with the values of their parts, and never their words. So a snapshot has no
 * prose, and is shown in whatever language is chosen after it is restored. In a snapshot the stage is:
 *
 *     a list of props, each its op and a text that holds its fields: a name, a CodexDatumType, and a text or a real
 *     a list of lines, each its id and a list of texts
 *     how many pieces of the last line are shown, if the story stops inside it; otherwise 0 */
#ifndef RUNTIME_STORY_STAGE_H
#define RUNTIME_STORY_STAGE_H

#include "runtime/codexrt.h"
#include "runtime/format/image.h"
#include "support/wire.h"

/* Past either, the oldest is forgotten. Slots keep their memory, so a story that never ends needs no more. */
enum { STAGE_MOST_PROPS = 64, STAGE_MOST_LINES = 64 };

/* The event that put something on the stage, as later ones have changed it. */
typedef struct StageProp {
    const struct StageRule *rule;
    Buf fields; /* as in a snapshot */
} StageProp;

typedef struct WindowLine {
    uint32_t line; /* NO_INDEX for text that is no line; its parts are then its rows, and it is not saved */
    Buf speaker;   /* of such text */
    Buf parts;
    IndexList part_ends;
} WindowLine;

typedef struct StoryStage {
    StageProp props[STAGE_MOST_PROPS];  /* oldest first */
    WindowLine lines[STAGE_MOST_LINES]; /* a ring, from `first_line` on */
    uint32_t prop_count, first_line, line_count;
    bool turns_page; /* the latest event clears the window, once the reader has answered it */
    Buf spare;
    Arena answer_arena; /* for codex_story_stage */
} StoryStage;

/* These may fail as the VM does. Call the first before each event is made, and the second after each PRESENT one. */
void stage_before_event(CodexStory *story);
void stage_note_event(CodexStory *story);

/* Puts a line in the window. A paragraph has the window to itself, and a line that `resumes` replaces the last one. */
WindowLine *stage_begin_line(CodexStory *story, uint32_t line, bool is_paragraph, bool resumes);

static inline WindowLine *stage_line(StoryStage *stage, uint32_t index) {
    return &stage->lines[(stage->first_line + index) % STAGE_MOST_LINES];
}

static inline WindowLine *stage_last_line(StoryStage *stage) {
    return stage_line(stage, stage->line_count + STAGE_MOST_LINES - 1);
}

void window_line_add_part(WindowLine *entry, Str text);

/* The text of a piece of that line; empty for a wait or a break. */
Str window_line_piece(const CodexStory *story, const WindowLine *entry, const ImagePiece *piece);

/* In the story's language; "" for none. */
const char *window_line_speaker(const CodexStory *story, WindowLine *entry);

/* Its part of a snapshot. Damage sets the reader's `failed`. Lines that the story no longer has are left out. */
void stage_write(CodexStory *story, Buf *out);
void stage_read(CodexStory *story, WireReader *reader);

/* props.c: the part of all this that concerns props. */
void props_note_event(CodexStory *story);
void props_write(const StoryStage *stage, Buf *out);
void props_read(CodexStory *story, WireReader *reader);
CodexEvent prop_event(Arena *arena, const StageProp *prop);

#endif
