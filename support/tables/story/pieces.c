#include "support/tables/story/pieces.h"

const char *const piece_ops[PIECE_KIND_COUNT] = {"TEXT_APPEND", "TEXT_APPEND", "TEXT_NL", "WAIT_CLICK", "PAGE"};
const char *const piece_tags[PIECE_KIND_COUNT] = {[PIECE_BREAK] = "@r", [PIECE_WAIT] = "@l", [PIECE_PAGE] = "@p"};

PieceKind piece_of_op(Str op) {
    for (unsigned kind = PIECE_BREAK; kind < PIECE_KIND_COUNT; kind++)
        if (str_is(op, piece_ops[kind]))
            return (PieceKind)kind;
    return PIECE_TEXT;
}
