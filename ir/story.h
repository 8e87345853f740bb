/* What every story declares, whichever language it was written in. */
#ifndef IR_STORY_H
#define IR_STORY_H

#include "ir/code.h"

/* Something that Op[] cannot express. */
typedef struct Inexpressible {
    Span span;
    const char *reason;
} Inexpressible;

typedef struct Story {
    const char *id;
    const char *title;   /* or NULL */
    Function *script;    /* where it starts. Its labelled blocks are further entry points */
    VEC(Block *) labels; /* the block that each label's name leads to, in source order */
    VEC(Inexpressible) inexpressible;
} Story;

#endif
