/* Where a circuit's cells and pads go on its board. */
#include "passes/redstone/board.h"

#include <inttypes.h>

enum { CELL_ROW = 1, ROOM_PER_CELL = 4, ROWS_AROUND_CELLS = 3 };

static int64_t pad_row(const Board *board, uint32_t index) {
    return (int64_t)index + (board->circuit->gates.count && index >= CELL_ROW);
}

GridPoint board_driver(const Board *board, uint32_t net) {
    uint32_t sensors = board->circuit->sensors.count;
    return net < sensors ? (GridPoint){0, 0, pad_row(board, net)}
                         : (GridPoint){2 * (int64_t)(net - sensors) + 1, 0, CELL_ROW};
}

static const Member *find_region(const Members *members) {
    FOR_EACH (const Member, member, *members) {
        const Member *found =
            member->kind == MEMBER_CIRCUIT && !member_fault(member) ? member : find_region(&member->children);
        if (found)
            return found;
    }
    return NULL;
}

/* NULL if it all fits. */
static const char *congestion(const Board *board) {
    Arena *arena = board->module->arena;
    const Circuit *circuit = board->circuit;
    GridPoint size = board->size;
    int64_t cells = circuit->gates.count;
    if (cells && (size.x <= 2 * cells || size.z < ROWS_AROUND_CELLS))
        return str_format(arena, "its cells need `size=%" PRId64 "x%d` at least", 2 * cells + 1, ROWS_AROUND_CELLS);
    if ((double)size.x * (double)size.y * (double)size.z < (double)(ROOM_PER_CELL * cells))
        return "its cells need more room; raise `void=`";
    int64_t rows = pad_row(board, MAX(circuit->sensors.count, circuit->actuators.count) - 1) + 1;
    if (rows > size.z)
        return str_format(arena, "its sensors and doors need a depth of %" PRId64, rows);
    return size.x == 1 && circuit->actuators.count ? "its sensors and doors need a width of 2" : NULL;
}

static void place_readers(Board *board) {
    const Circuit *circuit = board->circuit;
    Arena *arena = board->module->arena;
    board->cell_inputs = arena_alloc_array(arena, circuit->gates.count, sizeof *board->cell_inputs);
    board->actuators = NEW_ARRAY(arena, NetReader, circuit->actuators.count);
    for (uint32_t i = 0; i < circuit->gates.count; i++)
        for (uint32_t port = 0; port < gate_input_count(&circuit->gates.items[i]); port++)
            board->cell_inputs[i][port] = (NetReader){board_driver(board, circuit->sensors.count + i),
                                                      circuit->gates.items[i].inputs[port], NULL};
    for (uint32_t i = 0; i < circuit->actuators.count; i++)
        board->actuators[i] =
            (NetReader){{board->size.x - 1, 0, pad_row(board, i)}, circuit->actuators.items[i].net, NULL};
}

void board_place(Board *board) {
    Diagnostics *diags = board->module->diags;
    const Body *body = board->body;
    const Circuit *circuit = board->circuit;
    board->region = body->size.w ? find_region(&body->members) : NULL;
    if (board->region)
        board->size = (GridPoint){body->size.w, member_number(board->region, ARG_VOID), body->size.h};
    if (!circuit->gates.count && !circuit->actuators.count)
        return;
    if (!board->region) {
        Span span = circuit->gates.count ? circuit->gates.items[0].line : circuit->actuators.items[0].span;
        diag_note(diag(diags, E_NO_CIRCUIT_REGION, span, "`%s` has no room for its circuit", body->name->text), NO_SPAN,
                  "%s",
                  body->size.w ? "add a line such as `circuit region=floor void=2`"
                               : "it needs a `size=`, and a `circuit` line");
        return;
    }
    const char *fault = congestion(board);
    if (fault)
        diag(diags, E_ROUTE_CONGESTION, board->region->line, "the circuit does not fit: %s", fault);
    else
        place_readers(board);
}
