/* What a story's line is made of, in its source and in any translation. The numbers reach images. */
#ifndef SUPPORT_TABLES_STORY_PIECES_H
#define SUPPORT_TABLES_STORY_PIECES_H

#include "support/str.h"

typedef enum PieceKind {
    PIECE_TEXT = 0,
    PIECE_PART = 1, /* the value of an `{expr}` of the source line */
    PIECE_BREAK = 2,
    PIECE_WAIT = 3,
    PIECE_PAGE = 4,
} PieceKind;

enum { PIECE_KIND_COUNT = PIECE_PAGE + 1 };

/* By kind: the op of Op[] that shows it, and the tag that stands for it inside a line of KS, or NULL. */
extern const char *const piece_ops[PIECE_KIND_COUNT], *const piece_tags[PIECE_KIND_COUNT];

/* The break or wait that an op is; PIECE_TEXT for any other op. */
PieceKind piece_of_op(Str op);

#endif
