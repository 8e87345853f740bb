/* What every story declares, whichever language it was written in. */
#ifndef IR_STORY_H
#define IR_STORY_H

#include "ir/code.h"

/* Op[] has a CHOICE for every combination of a choice's conditions, so there can be only a few. */
enum { STORY_MOST_STATIC_CONDITIONS = 6 };

/* Something that Op[] cannot express. */
typedef struct Inexpressible {
    Span span;
    const char *reason;
} Inexpressible;

/* A named fact, which is active while its variable is true. */
typedef struct StoryState {
    Name id;
    Variable *variable;
} StoryState;

/* Saves name globals by Variable.name, pools by the text of their CHOOSE, and options by id or else by label. So a
 * name that the compiler makes up must come from names in the source, never from a position. A global that the script
 * sets at its start, and that an older save lacks, stays unassigned on loading; a loose one then reads as 0.
 *
 * A pool that offers nothing and has no way on is a soft lock: give its CHOOSE no fallback, or one that leads to a FAIL
 * of FAULT_SOFT_LOCK. The error has the span of that CHOOSE or FAIL. */
typedef struct Story {
    const char *id;
    const char *title;   /* or NULL */
    Function *script;    /* where it starts. Its labelled blocks are further entry points */
    VEC(Block *) labels; /* the block that each label's name leads to, in source order */
    VEC(Inexpressible) inexpressible;
    bool has_states;        /* players are shown `states`, even if there are none, and not the variables */
    VEC(StoryState) states; /* in load order */
} Story;

#endif
