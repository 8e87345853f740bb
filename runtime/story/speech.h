/* A story's text as events, in the language that the game has chosen.
 *
 * The code is the same in every language. In the source's, each instruction of a line gives its own events. In another,
 * the first one that is reached gives those of the whole translation, and the line's other instructions give none. So a
 * story stops at the same resume points in all languages, and a change of language takes effect with the next line. */
#ifndef RUNTIME_STORY_SPEECH_H
#define RUNTIME_STORY_SPEECH_H

#include "runtime/codexrt.h"
#include "runtime/vm/vm.h"

/* The latest line that has been begun. */
typedef struct Speech {
    uint32_t line;                /* NO_INDEX for text that is no line */
    uint64_t serial;              /* counts the lines begun */
    const Instruction *at;        /* the latest of its instructions to be run; NULL in a story just restored */
    const ImagePieceList *pieces; /* as it is being shown */
    uint32_t shown;               /* how many of them have been given */
    uint32_t last;                /* how many will have been when the instruction in hand is done */
    bool is_translated, owes_wait;
    bool clears_window;      /* its next event is the first of a paragraph */
    Buf text;                /* of the latest event */
    ImagePieceList computed; /* the pieces of text that is no line: its parts, with breaks between */
} Speech;

/* NULL unless the instruction shows a line. */
const ImageLineUse *story_line_use(const Program *program, const Instruction *instruction);

/* NULL unless the story's language has a translation of the line, which may be NO_INDEX. */
const ImagePieceList *story_translation(const CodexStory *story, uint32_t line);

/* A line that is a single text, such as a name or a label, in the story's language. */
const char *story_line_text(const CodexStory *story, uint32_t line);

/* Takes up a SAY, or a PRESENT that is inside a line. Then speech_next gives its events, and false after the last. Both
 * may fail as the VM does. */
void speech_take(CodexStory *story, const Instruction *instruction, const ImageLineUse *use);
bool speech_next(CodexStory *story);

/* The label of one of the offers in hand. It may fail as the VM does. */
const char *speech_option_label(CodexStory *story, uint32_t offer);

#endif
