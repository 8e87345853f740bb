/* The board under a building: which part of the floor it takes, and what the blocks of that floor forbid. */
#include "passes/redstone/design.h"

enum { LEAST_MARGIN = 12, ROOM_PER_BLOCK = 8 };

static void set_anchors(Design *design) {
    const Circuit *circuit = design->circuit;
    NetlistCell *cells = design->netlist.cells.items;
    for (uint32_t i = 0; i < circuit->actuators.count; i++) {
        cells[i].anchors[0] = design->actuators[i].at;
        cells[i].anchor_count = 1;
    }
    for (uint32_t i = design->first_cells[circuit->gates.count]; i < design->netlist.cells.count; i++) {
        const Component *sensor = &design->sensors[cells[i].nets[OUTPUT_PORT]];
        memcpy(cells[i].anchors, sensor->anchors, sizeof sensor->anchors);
        cells[i].anchor_count = sensor->anchor_count;
    }
}

/* Under a large building the board is only the part around the taps and drivers, with room to spare for the gates. */
Point design_frame_board(Design *design) {
    Point size = design->plan->size, low = size, high = {0};
    set_anchors(design);
    FOR_EACH (const NetlistCell, cell, design->netlist.cells) {
        for (uint32_t i = 0; i < cell->anchor_count; i++) {
            low = point_least(low, cell->anchors[i]);
            high = point_most(high, cell->anchors[i]);
        }
    }
    int64_t margin = LEAST_MARGIN;
    for (int64_t area = design_gate_area(design); margin * MIN(margin, MIN(size.x, size.z)) < ROOM_PER_BLOCK * area;)
        margin++;
    design->corner = (Point){MAX(MIN(low.x, high.x) - margin, 0), 0, MAX(MIN(low.z, high.z) - margin, 0)};
    FOR_EACH (NetlistCell, cell, design->netlist.cells)
        for (uint32_t i = 0; i < cell->anchor_count; i++)
            cell->anchors[i] = point_subtract(cell->anchors[i], design->corner);
    high = point_least(point_add(high, (Point){margin + 1, 0, margin + 1}), size);
    return point_subtract(high, design->corner);
}

/* Whether something in the building powers this block of the floor so that it would power dust under it. */
static bool is_driven(Plan *plan, Point floor) {
    for (Face face = FACE_UP; face < NO_FACE && plan_traits(plan, floor)->conducts; face++)
        if (plan_traits(plan, point_moved(floor, face, 1))->drives == face_opposite(face))
            return true;
    return false;
}

/* What a block of the floor asks of the spot under it. `anchored` says that a tap or a driver starts there. */
static void heed_floor(Plan *plan, Board *board, Point floor, Point under, bool anchored) {
    const BlockTraits *traits = plan_traits(plan, floor);
    board->spots[board_index(board, under)].under_live =
        anchored || traits->emits || traits->reacts || is_driven(plan, floor);
    if (anchored)
        return;
    bool rests = (traits->need != NEEDS_NOTHING && traits->support == FACE_DOWN) || traits->family == FAMILY_WATER ||
                 traits->family == FAMILY_LAVA || traits->waterlogged;
    if (traits->drives == FACE_DOWN || traits->reacts || (rests && traits->emits))
        board_put_piece(board, (Piece){.kind = PIECE_BLOCK, .at = under}, NO_INDEX);
    else if (rests)
        board_put_piece(board, (Piece){.kind = PIECE_SUPPORT, .at = under}, NO_INDEX);
}

Board design_make_board(const Design *design, Point size) {
    Board board = board_new(design->arena, size);
    Map anchored = {0};
    FOR_EACH (const NetlistCell, cell, design->netlist.cells)
        for (uint32_t i = 0; i < cell->anchor_count; i++)
            map_add(design->arena, &anchored, key_of_pair((uint32_t)cell->anchors[i].x, (uint32_t)cell->anchors[i].z));
    for (int64_t z = 0; z < size.z; z++)
        for (int64_t x = 0; x < size.x; x++)
            heed_floor(design->plan, &board, point_add(design->corner, (Point){x, 0, z}), (Point){x, size.y - 1, z},
                       map_get_index(&anchored, key_of_pair((uint32_t)x, (uint32_t)z)) != NO_INDEX);
    return board;
}
