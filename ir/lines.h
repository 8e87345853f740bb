/* The lines of a story: what a translator translates and an actor records, each with an id that outlives edits
 * elsewhere. passes/lines.c finds them. */
#ifndef IR_LINES_H
#define IR_LINES_H

#include "ir/code.h"
#include "support/tables/story/pieces.h"

typedef enum StoryLineKind {
    STORY_LINE_SPOKEN,  /* `node` is its first SAY */
    STORY_LINE_OPTION,  /* `node` is the OPTION; a module's title is one too */
    STORY_LINE_POOL,    /* a pool's title; `node` is the CHOOSE */
    STORY_LINE_CAPTION, /* text outside the window; `node` is the PRESENT */
    STORY_LINE_SPEAKER, /* a speaker's name; `node` is NULL */
    STORY_LINE_TITLE,   /* the story's; `node` is NULL */
} StoryLineKind;

/* What has a meaning in the text of a spoken line, besides a line feed. */
typedef enum Markup {
    MARKUP_NONE,
    MARKUP_TAGS,  /* `@l`, `@p` and `@r` */
    MARKUP_PARTS, /* `{expr}` */
} Markup;

typedef struct StoryLine {
    StoryLineKind kind : 8;
    Markup markup : 8;
    bool id_is_stable; /* the id is pinned, or made of names, so that it outlives an edit of the text too */
    Span span;         /* starts on its first source line */
    Str id, speaker, text;
    Str voice; /* the clip that is played for it, if that is known */
    const Node *node;
    Node *const *statements; /* of a line with MARKUP_TAGS: one for each piece, from `node` on */
    uint32_t statement_count;
    uint32_t speaker_line; /* the index of its speaker's name, if it has a speaker */
} StoryLine;

typedef struct StoryLines {
    VEC(StoryLine) all; /* in source order, with the title first and each speaker before the first of their lines */
    Map of_option;      /* from an OPTION to its index in `all` */
    VEC(Diagnostic *) repeated_pins;
} StoryLines;

/* Where a line ends in its source. A spoken line's `span` may be only that of its first source line. */
uint32_t line_end_offset(const StoryLine *line);

/* From each node that shows a line, or a piece of one, to the line's index. */
Map lines_by_node(Arena *arena, const StoryLines *lines);

typedef struct LinePiece {
    PieceKind kind;
    uint32_t part; /* of a PIECE_PART: which of the source line's, in their order */
    Str text;      /* of a PIECE_TEXT */
} LinePiece;

/* A line in one language. One that is not spoken is a single text. */
typedef VEC(LinePiece) Wording;

/* Both arrays go by the index of the line, and are empty where it is not translated. */
typedef struct Translation {
    const char *language;
    const StoryLines *lines;
    Str *texts; /* as the translator wrote them */
    Wording *wordings;
} Translation;

#endif
