#include "passes/redstone/layout/board.h"

Board board_new(Arena *arena, Point size) {
    int32_t row = (int32_t)size.x + 2, layer = row * ((int32_t)size.z + 2);
    Board board = {.size = size, .steps = {-layer, layer, -row, row, -1, 1}};
    int32_t *contact = board.contacts;
    for (int32_t rise = -1; rise <= 1; rise++) {
        FOR_COMPASS (side) {
            *contact++ = board.steps[side] + rise * layer;
        }
    }
    board.spot_count = (uint32_t)(layer * (size.y + 1));
    board.spots = NEW_ARRAY(arena, BoardSquare, board.spot_count);
    for (uint32_t i = 0; i < board.spot_count; i++) {
        Point at = board_point(&board, i);
        board.spots[i] = (BoardSquare){.piece = at.y ? PIECE_NONE : PIECE_SUPPORT, .no_dust = !board_holds(&board, at)};
    }
    return board;
}

Board board_copy(Arena *arena, const Board *board) {
    Board copy = *board;
    copy.spots = arena_copy(arena, board->spots, board->spot_count * sizeof *board->spots);
    return copy;
}

static bool is_dust(BoardPieceKind kind) {
    return kind == PIECE_DUST || kind == PIECE_PIN;
}

/* The steps from a piece to the spots in which it tolerates no foreign dust: rules 1 and 2. Gives their number. */
static uint32_t clearance(const Board *board, BoardPieceKind kind, const int32_t **steps) {
    *steps = is_dust(kind) ? board->contacts : board->steps;
    return is_dust(kind) ? DUST_CONTACTS : kind == PIECE_TORCH || kind == PIECE_BLOCK ? NO_FACE : 0;
}

/* The spot that keeps a piece from standing where it is, or NULL. An anchor is meant to meet the building. */
static const BoardSquare *obstacle(const Board *board, Piece piece, bool is_anchor) {
    const BoardSquare *spot = &board->spots[board_index(board, piece.at)];
    bool solid = piece.kind == PIECE_SUPPORT || piece.kind == PIECE_BLOCK;
    if ((spot->piece && !(spot->piece == PIECE_SUPPORT && piece.kind == PIECE_SUPPORT)) || (solid && spot->keep_air) ||
        (is_dust(piece.kind) && (spot->no_dust || spot->near_pin)) ||
        (spot->under_live && !is_anchor && piece.kind != PIECE_REPEATER))
        return spot;
    const int32_t *steps;
    for (uint32_t i = clearance(board, piece.kind, &steps); i-- > 0;)
        if (is_dust(spot[steps[i]].piece))
            return spot + steps[i];
    const BoardSquare *above = spot + board->steps[FACE_UP];
    return piece.kind == PIECE_TORCH && above->piece ? above : NULL;
}

bool board_fits(const Board *board, const CellPattern *pattern, Pose pose, uint32_t *rival) {
    *rival = NO_INDEX;
    FOR_EACH (const Piece, piece, pattern->pieces) {
        Piece posed = piece_posed(*piece, pose);
        if (!board_holds(board, posed.at))
            return false;
        const BoardSquare *spot = obstacle(board, posed, piece == pattern->pieces.items);
        if (spot) {
            *rival = spot->claimant ? spot->claimant - 1U : NO_INDEX;
            return false;
        }
    }
    return true;
}

static void put(Board *board, Piece piece, uint32_t cell, uint32_t net) {
    BoardSquare *spot = &board->spots[board_index(board, piece.at)];
    uint16_t claimant = cell == NO_INDEX ? 0 : (uint16_t)(cell + 1);
    spot->piece = piece.kind;
    spot->claimant = piece.at.y ? claimant : 0;
    if (piece.kind == PIECE_TORCH)
        spot[board->steps[FACE_UP]].keep_air = true;
    const int32_t *steps;
    uint32_t count = clearance(board, piece.kind, &steps);
    for (uint32_t i = piece.kind == PIECE_DUST ? CAPPED_DUST_CONTACTS : count; i-- > 0;) {
        BoardSquare *near = spot + steps[i];
        near->claimant = near->piece ? near->claimant : claimant;
        if (piece.kind == PIECE_PIN)
            near->near_pin = !near->near_pin || near->near_pin == net + 1 ? (uint16_t)(net + 1) : SEVERAL_NETS;
        else
            near->no_dust = true;
    }
}

void board_put_piece(Board *board, Piece piece, uint32_t cell) {
    put(board, piece, cell, NO_INDEX);
}

void board_put_cell(Board *board, const Netlist *netlist, uint32_t cell) {
    const NetlistCell *placed = &netlist->cells.items[cell];
    FOR_EACH (const Piece, piece, placed->pattern->pieces)
        put(board, piece_posed(*piece, placed->pose), cell, placed->nets[piece->port]);
}
