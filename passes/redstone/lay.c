/* The first half of lay.h: the checks, and the search for a layout. */
#include "passes/redstone/design.h"

enum {
    /* The steps of search that one circuit may take, and what each counts towards the limit on a file's work. */
    BASIC_EFFORT = LOWER_WHEN_FUZZED(2000000),
    EFFORT_PER_PAIR_OF_CELLS = LOWER_WHEN_FUZZED(1000),
    HIGHEST_EFFORT = LOWER_WHEN_FUZZED(20000000),
    WORK_PER_EFFORT = 4,
};

static bool check_rows(const Design *design) {
    int64_t needed = FEWEST_ROWS;
    FOR_EACH (const Gate, gate, design->circuit->gates)
        needed = gate->kind == GATE_COUNTER ? FEWEST_ROWS_FOR_A_COUNTER : needed;
    if (design->lift >= needed)
        return true;
    Diagnostic *error = diag(design->diags, E_ROUTE_CONGESTION, design->region->line,
                             needed == FEWEST_ROWS ? "a circuit needs `void=3` at least"
                                                   : "a circuit with a `counter` needs `void=4` at least");
    diag_note(error, NO_SPAN, "wires can cross from `void=4` on, and `void=5` gives them the most room");
    return false;
}

static bool check_limits(const Design *design) {
    const Circuit *circuit = design->circuit;
    Point size = point_moved(design->plan->size, FACE_UP, design->lift);
    if (box_volume(size) > STRUCTURE_CELL_LIMIT)
        diag_note(diag(design->diags, E_LIMIT, design->region->line,
                       "with these rows the building has more than %d cells", STRUCTURE_CELL_LIMIT),
                  NO_SPAN, "a circuit uses five rows at most");
    else if (MAX(circuit->sensors.count, circuit->actuators.count) > NETLIST_CELL_LIMIT)
        diag(design->diags, E_LIMIT, design->region->line, "a circuit has %d sensors at most, and as many actuators",
             NETLIST_CELL_LIMIT);
    else
        return lowering_spend(design->plan->lowering, design->region->line, (uint64_t)box_volume(size), 0);
    return false;
}

static CircuitLayout search(Design *design, Point size, int64_t rows) {
    size.y = rows;
    Board board = design_make_board(design, size);
    int64_t cells = design->netlist.cells.count;
    int64_t granted = MIN(BASIC_EFFORT + EFFORT_PER_PAIR_OF_CELLS * cells * cells, HIGHEST_EFFORT), left = granted;
    CircuitLayout layout = layout_find(design->arena, &design->netlist, &board, &left);
    lowering_spend(design->plan->lowering, design->region->line, 0, (uint64_t)(granted - left) * WORK_PER_EFFORT);
    return layout;
}

static bool lay_out(Design *design) {
    Point size = design_frame_board(design);
    if (size.x * size.z > COLUMN_LIMIT) {
        diag_note(diag(design->diags, E_LIMIT, design->region->line, "this circuit spreads over more than %d columns",
                       COLUMN_LIMIT),
                  NO_SPAN, "bring its sensors and actuators closer together");
        return false;
    }
    if (design_gate_area(design) > (size.x + 1) * (size.z + 1)) {
        design->layout =
            (CircuitLayout){.reached = STEP_GATES, .culprit = design->first_cells[design->circuit->gates.count] - 1};
        design_report_no_fit(design, 0);
        return false;
    }
    design->layout = search(design, size, MIN(design->lift, MOST_ROWS));
    if (design->layout.reached == STEP_DONE)
        return true;
    bool more_rows_help = design->lift < MOST_ROWS && search(design, size, MOST_ROWS).reached == STEP_DONE;
    design_report_no_fit(design, more_rows_help ? MOST_ROWS : 0);
    return false;
}

Design *redstone_design(Plan *plan, const Body *body) {
    VoxelLowering *lowering = plan->lowering;
    const Circuit *circuit = body->circuit;
    if (!circuit || !circuit->sound || !circuit_needs_room(circuit) || lowering->options.omit_circuits)
        return NULL;
    const Member *region = circuit_region(&body->members);
    if (!region) {
        circuit_report_no_region(lowering->diags, body, MOST_ROWS);
        return NULL;
    }
    Design *design = NEW(lowering->arena, Design);
    *design = (Design){.plan = plan,
                       .arena = lowering->arena,
                       .diags = lowering->diags,
                       .body = body,
                       .circuit = circuit,
                       .region = region,
                       .lift = member_number(region, ARG_VOID),
                       .painted_size = plan->size};
    if (!check_limits(design))
        return NULL;
    bool servable = design_find_components(design);
    if (design->unportable)
        return NULL;
    bool has_rows = check_rows(design), has_cells = design_make_netlist(design);
    return servable && has_rows && has_cells && lay_out(design) ? design : NULL;
}
