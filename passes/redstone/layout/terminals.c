/* Taps and drivers. Their anchors are fixed by the building, so what is left to choose is a pattern and which way it
 * points. Each takes the choice that fits and brings its pin nearest to the others, give or take a random amount. */
#include "passes/redstone/layout/layout.h"

#include "support/draw.h"

enum { DISTANCE_NOISE = 8, EXIT_WORTH = 2, ENOUGH_EXITS = 3, LATER_ANCHOR_COST = 16 };

static Point centre_of_terminals(const CircuitLayout *layout) {
    /* The middle of the board counts as much as they all do, since the gates need room. */
    Point sum = {0};
    int64_t count = 0;
    FOR_EACH (const NetlistCell, cell, layout->netlist->cells) {
        if (cell->anchor_count) {
            sum = point_add(sum, cell->anchors[0]);
            count++;
        }
    }
    Point size = layout->board.size;
    return count ? (Point){(sum.x / count + size.x / 2) / 2, 0, (sum.z / count + size.z / 2) / 2} : sum;
}

/* How many spots a wire could go to from the pin, as far as the other cells go. */
static int64_t count_exits(const Board *board, Point pin, uint32_t net) {
    int64_t exits = 0;
    for (uint32_t i = 0; i < DUST_CONTACTS; i++)
        exits += board_admits_wire(board, board_index(board, pin) + (uint32_t)board->contacts[i], net);
    return exits;
}

static int64_t cost_of(CircuitLayout *layout, const NetlistCell *cell, const CellPattern *pattern, Pose pose,
                       Point centre) {
    int64_t cost = draw_below(&layout->random, DISTANCE_NOISE);
    FOR_EACH (const Piece, piece, pattern->pieces) {
        if (piece->kind != PIECE_PIN)
            continue;
        Point pin = piece_posed(*piece, pose).at;
        cost += point_level_distance(pin, centre) -
                EXIT_WORTH * MIN(count_exits(&layout->board, pin, cell->nets[piece->port]), ENOUGH_EXITS);
    }
    return cost;
}

static bool place_terminal(CircuitLayout *layout, uint32_t index, Point centre) {
    NetlistCell *cell = &layout->netlist->cells.items[index];
    int64_t least = INT64_MAX;
    layout->rival = NO_INDEX;
    for (uint32_t choice = 0; choice < cell->anchor_count * cell->choices.count * ORIENTATION_COUNT; choice++) {
        uint32_t anchor = choice / ORIENTATION_COUNT / cell->choices.count, rival;
        const CellPattern *pattern = cell->choices.items[choice / ORIENTATION_COUNT % cell->choices.count];
        Pose pose = {cell->anchors[anchor], choice % ORIENTATION_COUNT};
        pose.at.y = layout->board.size.y - 1;
        layout->effort_left--;
        if (!board_fits(&layout->board, pattern, pose, &rival)) {
            layout->rival = MIN(layout->rival, rival);
            continue;
        }
        int64_t cost = cost_of(layout, cell, pattern, pose, centre) + LATER_ANCHOR_COST * anchor;
        if (cost < least) {
            least = cost;
            cell->pattern = pattern;
            cell->pose = pose;
        }
    }
    layout->culprit = index;
    if (least != INT64_MAX)
        board_put_cell(&layout->board, layout->netlist, index);
    return least != INT64_MAX;
}

/* A bare pin, which has only one way to be. */
static bool is_rigid(const NetlistCell *cell) {
    return cell->choices.items[0]->pieces.items[0].kind == PIECE_PIN;
}

/* Those that go first have the most room. So the rigid ones do, and each attempt takes the others in another order. */
bool layout_place_terminals(CircuitLayout *layout) {
    const NetlistCell *cells = layout->netlist->cells.items;
    VEC(uint32_t) order = {0};
    for (uint32_t i = 0; i < layout->netlist->cells.count; i++) {
        if (!cells[i].anchor_count)
            continue;
        VEC_PUSH(layout->arena, &order, i);
        uint32_t *other = &order.items[draw_below(&layout->random, order.count)];
        VEC_LAST(order) = *other;
        *other = i;
    }
    Point centre = centre_of_terminals(layout);
    for (int rigid = 1; rigid >= 0; rigid--)
        FOR_EACH (const uint32_t, index, order)
            if (is_rigid(&cells[*index]) == rigid && !place_terminal(layout, *index, centre))
                return false;
    return true;
}
