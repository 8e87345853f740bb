/* The lines of a story: what a translator translates and an actor records, each with an id that outlives edits
 * elsewhere. passes/lines.c finds them. */
#ifndef IR_LINES_H
#define IR_LINES_H

#include "ir/code.h"

typedef enum StoryLineKind {
    STORY_LINE_SPOKEN,  /* `node` is its first SAY */
    STORY_LINE_OPTION,  /* `node` is the OPTION; a module's title is one too */
    STORY_LINE_POOL,    /* a pool's title; `node` is the CHOOSE */
    STORY_LINE_CAPTION, /* text outside the window; `node` is the PRESENT */
    STORY_LINE_SPEAKER, /* a speaker's name; `node` is NULL */
    STORY_LINE_TITLE,   /* the story's; `node` is NULL */
} StoryLineKind;

typedef struct StoryLine {
    StoryLineKind kind;
    bool id_is_stable; /* the id is pinned, or made of names, so that it outlives an edit of the text too */
    Span span;         /* starts on its first source line */
    Str id, speaker, text;
    const Node *node;
} StoryLine;

typedef struct StoryLines {
    VEC(StoryLine) all; /* in source order, with the title first and each speaker before the first of their lines */
    Map of_option;      /* from an OPTION to its index in `all` */
} StoryLines;

#endif
