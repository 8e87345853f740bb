/* The problem that layout/ solves: a cell for each gate, sensor and actuator, and the board to put them on. */
#include "passes/redstone/design.h"

enum { LEAST_MARGIN = 12, ROOM_PER_BLOCK = 8 };

static Cell *add_cell(Design *design, Span line, Patterns choices) {
    VEC_PUSH(design->arena, &design->netlist.cells,
             (Cell){.line = line, .nets = {NO_INDEX, NO_INDEX, NO_INDEX, NO_INDEX}, .choices = choices});
    return &VEC_LAST(design->netlist.cells);
}

static bool check_number(Design *design, const Gate *gate) {
    uint32_t most = gate->kind == GATE_PULSE ? MOST_PULSE_STAGES : MOST_COUNTED;
    if ((gate->kind != GATE_PULSE && gate->kind != GATE_COUNTER) || gate->number <= most)
        return true;
    Diagnostic *error =
        diag(design->diags, E_ATTENUATION_LIMIT, gate->line, "the number of a `%s` is %u at most, and this is %u",
             gate_kinds[gate->kind].word, most, gate->number);
    if (gate->kind == GATE_PULSE)
        diag_note(error, NO_SPAN, "for a longer one, write `sig.a and not delay(sig.a, %u)`", gate->number);
    else
        diag_note(error, NO_SPAN, "to count further, feed one counter with another");
    return false;
}

static uint64_t count_cells(const Gate *gate) {
    return gate->kind == GATE_DELAY ? ((uint64_t)gate->number + MOST_STAGES_IN_A_ROW - 1) / MOST_STAGES_IN_A_ROW : 1;
}

/* A long delay is a chain of short ones, which are easier to find room for. */
static void add_gate(Design *design, const Gate *gate, uint32_t net) {
    uint32_t first_input = gate->inputs[0], left = gate->number;
    for (uint64_t cells = count_cells(gate); cells > 0; cells--) {
        uint32_t number = cells > 1 ? MOST_STAGES_IN_A_ROW : left;
        Patterns choices = {0};
        VEC_PUSH(design->arena, &choices, pattern_of_gate(design->arena, gate->kind, number));
        Cell *cell = add_cell(design, gate->line, choices);
        for (uint32_t port = 0; port < gate_input_count(gate); port++)
            cell->nets[port] = port ? gate->inputs[port] : first_input;
        cell->nets[OUTPUT_PORT] = first_input = cells > 1 ? design->netlist.net_count++ : net;
        cell->is_latch = gate->kind == GATE_LATCH;
        left -= number;
    }
}

static bool has_tap(const Component *sensor) {
    return sensor->read && !sensor->bypassed;
}

static bool check_size(Design *design) {
    const Circuit *circuit = design->circuit;
    uint64_t cells = circuit->actuators.count;
    for (uint32_t i = 0; i < circuit->sensors.count; i++)
        cells += has_tap(&design->sensors[i]);
    FOR_EACH (const Gate, gate, circuit->gates) {
        cells += count_cells(gate);
        if (cells > CELL_LIMIT) {
            diag_note(diag(design->diags, E_ROUTE_CONGESTION, gate->line,
                           "there is no room for this: a circuit has %d cells at most", CELL_LIMIT),
                      NO_SPAN, "each gate, sensor and actuator is a cell, and so are every %d stages of a `delay`",
                      MOST_STAGES_IN_A_ROW);
            return false;
        }
    }
    return true;
}

bool design_make_netlist(Design *design) {
    const Circuit *circuit = design->circuit;
    bool sound = true;
    FOR_EACH (const Gate, gate, circuit->gates)
        sound &= check_number(design, gate);
    if (!sound || !check_size(design))
        return false;
    design->netlist.net_count = circuit_net_count(circuit);
    Patterns drivers = patterns_of_driver(design->arena);
    FOR_EACH (const NamedNet, actuator, circuit->actuators)
        add_cell(design, actuator->member->line, drivers)->nets[0] = actuator->net;
    design->first_cells = NEW_ARRAY(design->arena, uint32_t, circuit->gates.count + 1);
    for (uint32_t i = 0; i < circuit->gates.count; i++) {
        design->first_cells[i] = design->netlist.cells.count;
        add_gate(design, &circuit->gates.items[i], circuit->sensors.count + i);
    }
    design->first_cells[circuit->gates.count] = design->netlist.cells.count;
    for (uint32_t net = 0; net < circuit->sensors.count; net++) {
        const Component *sensor = &design->sensors[net];
        if (has_tap(sensor))
            add_cell(design, sensor->signal->member->line, patterns_of_tap(design->arena, sensor->tap))
                ->nets[OUTPUT_PORT] = net;
    }
    return true;
}

int64_t design_gate_area(const Design *design) {
    int64_t area = 0;
    FOR_EACH (const Cell, cell, design->netlist.cells) {
        if (cell->anchor_count)
            continue;
        Point low = {0}, high = {0};
        FOR_EACH (const Piece, piece, cell->choices.items[0]->pieces) {
            low = point_least(low, piece->at);
            high = point_most(high, piece->at);
        }
        area += (high.x - low.x + 2) * (high.z - low.z + 2);
    }
    return area;
}

/* ---- The board ---- */

static void set_anchors(Design *design) {
    const Circuit *circuit = design->circuit;
    Cell *cells = design->netlist.cells.items;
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
    FOR_EACH (const Cell, cell, design->netlist.cells) {
        for (uint32_t i = 0; i < cell->anchor_count; i++) {
            low = point_least(low, cell->anchors[i]);
            high = point_most(high, cell->anchors[i]);
        }
    }
    int64_t margin = LEAST_MARGIN;
    for (int64_t area = design_gate_area(design); margin * MIN(margin, MIN(size.x, size.z)) < ROOM_PER_BLOCK * area;)
        margin++;
    design->corner = (Point){MAX(MIN(low.x, high.x) - margin, 0), 0, MAX(MIN(low.z, high.z) - margin, 0)};
    FOR_EACH (Cell, cell, design->netlist.cells)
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
    FOR_EACH (const Cell, cell, design->netlist.cells)
        for (uint32_t i = 0; i < cell->anchor_count; i++)
            map_add(design->arena, &anchored, key_of_pair((uint32_t)cell->anchors[i].x, (uint32_t)cell->anchors[i].z));
    for (int64_t z = 0; z < size.z; z++)
        for (int64_t x = 0; x < size.x; x++)
            heed_floor(design->plan, &board, point_add(design->corner, (Point){x, 0, z}), (Point){x, size.y - 1, z},
                       map_get_index(&anchored, key_of_pair((uint32_t)x, (uint32_t)z)) != NO_INDEX);
    return board;
}
