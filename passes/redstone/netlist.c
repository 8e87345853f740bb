/* A cell for each gate, sensor and actuator, for layout/ to place and to wire. */
#include "passes/redstone/design.h"

static NetlistCell *add_cell(Design *design, Span line, Patterns choices) {
    VEC_PUSH(design->arena, &design->netlist.cells,
             (NetlistCell){.line = line, .nets = {NO_INDEX, NO_INDEX, NO_INDEX, NO_INDEX}, .choices = choices});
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
        NetlistCell *cell = add_cell(design, gate->line, choices);
        for (uint32_t port = 0; port < gate_input_count(gate); port++)
            cell->nets[port] = port ? gate->inputs[port] : first_input;
        cell->nets[OUTPUT_PORT] = first_input = cells > 1 ? design->netlist.net_count++ : net;
        cell->is_latch = gate->kind == GATE_LATCH;
        left -= number;
    }
}

static bool check_size(Design *design) {
    const Circuit *circuit = design->circuit;
    uint64_t cells = circuit->actuators.count;
    for (uint32_t i = 0; i < circuit->sensors.count; i++)
        cells += has_tap(&design->sensors[i]);
    FOR_EACH (const Gate, gate, circuit->gates) {
        cells += count_cells(gate);
        if (cells > NETLIST_CELL_LIMIT) {
            diag_note(diag(design->diags, E_ROUTE_CONGESTION, gate->line,
                           "there is no room for this: a circuit has %d cells at most", NETLIST_CELL_LIMIT),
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
    FOR_EACH (const NetlistCell, cell, design->netlist.cells) {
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
