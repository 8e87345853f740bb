/* The rows under a building while a circuit is laid in them, and the design rules that keep its signals apart.
 *
 * Row 0 of a board is solid, and its top row is just under the building's floor. Gates lie in row 1. Wires run in any
 * row, each block of dust on a support, and climb or fall a row at a step.
 *
 * A layout is right by construction if it keeps these rules, for they list every way in which the game passes power
 * from one of our pieces to another:
 *
 *   1. Dust joins dust that is beside it, in its own row or one row up or down. So dust of different signals never
 *      lies so. A block on top of the lower one parts them, though. A pattern's own dust can always have such a *cap*,
 *      so wires may pass it one row up.
 *   2. A torch powers the dust on its six sides. A block whose power matters both powers the dust on its six sides and
 *      is powered by it. So no dust but that of their own pattern lies there.
 *   3. A torch powers the block above it, so that cell is air unless its own pattern fills it.
 *   4. A slope works only with air above its lower end.
 *   5. A repeater hears only what is behind it, speaks only to what is before it, and is locked only by a repeater that
 *      points at its side. Both of its ends always lie in its own pattern or wire, so it needs no rule.
 *
 * By 2, 3 and 5 a support is at most weakly powered, and has nothing on it that could tell. So supports may be shared,
 * and may stand beside anything. */
#ifndef PASSES_REDSTONE_LAYOUT_BOARD_H
#define PASSES_REDSTONE_LAYOUT_BOARD_H

#include "passes/redstone/layout/pattern.h"

enum { GATE_ROW = 1, SEVERAL_NETS = UINT16_MAX };

/* A gate, a tap or a driver: one pattern, to be put somewhere and wired. */
typedef struct NetlistCell {
    Span line;
    uint32_t nets[PORT_COUNT]; /* NO_INDEX for a port that it lacks */
    Patterns choices;          /* a gate has one */
    Point anchors[2];          /* the columns in which a tap or a driver may start; a gate has none */
    uint32_t anchor_count;
    bool is_latch;

    const CellPattern *pattern; /* once it is placed */
    Pose pose;
} NetlistCell;

/* Its nets are the circuit's, and then those between the cells of long delays. */
typedef struct Netlist {
    VEC(NetlistCell) cells;
    uint32_t net_count;
} Netlist;

/* What the fixed pieces leave of one cell of the board. */
typedef struct BoardSquare {
    uint8_t piece;     /* a BoardPieceKind */
    bool no_dust;      /* by rules 1 and 2, or because it is outside */
    bool keep_air;     /* by rule 3 */
    bool under_live;   /* the building has something above it that could power dust here, or be powered by a block */
    uint16_t near_pin; /* the net, counting from 1, whose pin would join dust here; or SEVERAL_NETS */
    uint16_t claimant; /* a cell of the netlist, counting from 1, that has a piece here or next to here */
} BoardSquare;

enum { DUST_CONTACTS = 12, CAPPED_DUST_CONTACTS = 8 };

/* A spot is known by its index. The box has a margin of one spot, so every spot inside has all its neighbours. */
typedef struct Board {
    Point size;
    int32_t steps[NO_FACE];          /* from an index to its neighbour's */
    int32_t contacts[DUST_CONTACTS]; /* the same to the spots of rule 1, the lowest first */
    BoardSquare *spots;
    uint32_t spot_count;
} Board;

/* Empty but for its solid row. */
Board board_new(Arena *arena, Point size);
Board board_copy(Arena *arena, const Board *board);

static inline uint32_t board_index(const Board *board, Point at) {
    return (uint32_t)(at.y * board->steps[FACE_UP] + (at.z + 1) * board->steps[FACE_SOUTH] + at.x + 1);
}

static inline Point board_point(const Board *board, uint32_t index) {
    uint32_t layer = (uint32_t)board->steps[FACE_UP], row = (uint32_t)board->steps[FACE_SOUTH];
    return (Point){(int64_t)(index % row) - 1, index / layer, (int64_t)(index % layer / row) - 1};
}

static inline bool board_holds(const Board *board, Point at) {
    return box_holds(board->size, at);
}

/* Whether the rules let a wire of the net lie in a spot that is not a pin, as far as the fixed pieces go. */
static inline bool board_admits_wire(const Board *board, uint32_t index, uint32_t net) {
    const BoardSquare *spot = &board->spots[index];
    if (spot->piece || spot->no_dust || spot->under_live || (spot->near_pin && spot->near_pin != net + 1))
        return false;
    const BoardSquare *below = spot + board->steps[FACE_DOWN];
    return below->piece <= PIECE_SUPPORT && !below->keep_air;
}

/* Whether a pattern keeps the rules there. If not, `*rival` is the cell in its way, or NO_INDEX if that is none. */
bool board_fits(const Board *board, const CellPattern *pattern, Pose pose, uint32_t *rival);

/* Puts down a single piece, which is no pin; or a placed cell of the netlist. Neither checks the rules. */
void board_put_piece(Board *board, Piece piece, uint32_t cell);
void board_put_cell(Board *board, const Netlist *netlist, uint32_t cell);

#endif
