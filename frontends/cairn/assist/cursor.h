/* Where the cursor is in a Cairn file, read from the text alone, since its line is usually half typed. */
#ifndef FRONTENDS_CAIRN_ASSIST_CURSOR_H
#define FRONTENDS_CAIRN_ASSIST_CURSOR_H

#include "ir/source.h"

typedef enum CursorSpot {
    SPOT_NONE,        /* in a comment or a string */
    SPOT_ITEM,        /* the first word of a line that is not indented */
    SPOT_HEADER,      /* the word after such a line's `@` */
    SPOT_KEYWORD,     /* the first word of an indented line */
    SPOT_KEY,         /* any later word that nothing leads up to */
    SPOT_VALUE,       /* after `key=` */
    SPOT_AFTER_ARROW, /* after `->` */
    SPOT_MATERIAL,    /* after `@` */
    SPOT_STATE,       /* in the brackets of `@block[` */
    SPOT_STATE_VALUE, /* there, after `key=` */
} CursorSpot;

typedef struct CairnCursor {
    CursorSpot spot;
    Span dotted;   /* the word, with all the names that dots join to it */
    Str qualifier; /* the part of that before the word's own dot: `sig` */
    Str key, block;
    Str keyword; /* the line's first word */
    bool indented;
    Str item_keyword, item_name; /* of the item that the line is in */
} CairnCursor;

/* `word` is the letters, digits and `_` around the cursor. The result points into the source. */
CairnCursor cairn_cursor(const Source *source, Span word);

#endif
