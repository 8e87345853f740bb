/* What every story declares, whichever language it was written in. */
#ifndef IR_DECLARATIONS_STORY_H
#define IR_DECLARATIONS_STORY_H

#include "ir/lines.h"

/* A named fact, which is active while its variable is true. */
typedef struct StoryState {
    Name id;
    Variable *variable;
    Name group;    /* of which exactly one member is active; or NULL */
    bool of_world; /* it is active if a test of the world held at the start */
} StoryState;

/* A comment that gives the line under it an id. */
typedef struct Pin {
    Span comment;
    Span id; /* as it was written, and so perhaps no good */
} Pin;

typedef VEC(Pin) Pins;

/* A file that has the name of one of a story's tables of translations. `path` and `name` are as in a Source. */
typedef struct TableFile {
    const char *language, *path, *name;
} TableFile;

typedef VEC(TableFile) TableFiles;

/* Which of the things on the stage a work lists, as symbols, so that any other is a mistake. */
typedef struct StageLists {
    bool has_pictures, has_sounds, has_characters;
} StageLists;

/* Saves name globals by Variable.name and pools by the text of their CHOOSE. So a name that the compiler makes up must
 * come from names in the source, never from a position.
 *
 * A pool that offers nothing and has no way on is a soft lock: give its CHOOSE no fallback, or one that leads to a FAIL
 * of FAULT_SOFT_LOCK. The error has the span of that CHOOSE or FAIL. */
typedef struct Story {
    const char *id;
    const char *title;   /* or NULL */
    Function *script;    /* where it starts. Its labelled blocks are further entry points */
    VEC(Block *) labels; /* the block that each label's name leads to, in source order */
    Pins pins;
    const char *folder;  /* that of its work, or of its first file */
    bool is_from_editor; /* an editor writes its pages, and means each to run on into the next */
    Span script_call;    /* the first place where a page calls a script in another notation; or NO_SPAN */
    StageLists stage_lists;
    TableFiles tables;
    VEC(Translation) translations; /* from those of them that have been read */
    bool has_states;               /* players are shown `states`, even if there are none, and not the variables */
    VEC(StoryState) states;        /* in load order */
} Story;

#endif
