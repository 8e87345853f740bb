/* The second half of lay.h: from a layout to a structure whose circuit has been read back, run and found right. */
#include "passes/redstone/design.h"

/* Adds the way to a reader, from its driver on. */
static void measure_wire(const Design *design, uint32_t cell, uint32_t port, LaidWire *measured) {
    const Netlist *netlist = &design->netlist;
    uint32_t net = netlist->cells.items[cell].nets[port], first = measured->repeaters.count;
    const Wire *wire = &design->layout.wires[net];
    for (uint32_t node = layout_reader(&design->layout, cell, port)->node; node != NO_INDEX && node > 0;
         node = wire->nodes.items[node].parent) {
        measured->length++;
        measured->ticks += wire->nodes.items[node].repeater;
        if (wire->nodes.items[node].repeater)
            VEC_PUSH(design->arena, &measured->repeaters, design_spot(design, wire->nodes.items[node].spot));
    }
    for (uint32_t last = measured->repeaters.count; first + 1 < last; first++, last--) {
        Point *points = measured->repeaters.items, later = points[first];
        points[first] = points[last - 1];
        points[last - 1] = later;
    }
    /* A tap's repeater is on every way from its sensor. */
    for (uint32_t i = design->first_cells[design->circuit->gates.count]; i < netlist->cells.count; i++)
        FOR_EACH (const Piece, piece, netlist->cells.items[i].pattern->pieces)
            measured->ticks += netlist->cells.items[i].nets[OUTPUT_PORT] == net ? piece->delay : 0;
}

static LaidCell measure_cells(const Design *design, uint32_t first, uint32_t end) {
    const NetlistCell *cells = design->netlist.cells.items;
    LaidCell laid = {.at = design_spot(design, board_index(&design->layout.board, cells[first].pose.at))};
    for (uint32_t cell = first; cell < end; cell++)
        for (uint32_t port = 0; port < MOST_GATE_INPUTS && cells[cell].nets[port] != NO_INDEX; port++)
            measure_wire(design, cell, port, &laid.inputs[port]);
    return laid;
}

static uint32_t add_device(const Design *design, Network *network, DeviceKind kind, const Component *component) {
    VEC_PUSH(design->arena, &network->devices,
             (Device){.kind = kind, .at = design_lifted(design, component->at), .delay = 1});
    return network->devices.count - 1;
}

/* All but the network's own devices and the gates' probes. */
static LaidCircuit *describe(const Design *design) {
    const Circuit *circuit = design->circuit;
    LaidCircuit *laid = NEW(design->arena, LaidCircuit);
    *laid = (LaidCircuit){.body = body_as_written(design->body),
                          .circuit = circuit,
                          .lowest_row = design->lift - design->layout.board.size.y,
                          .nets = NEW_ARRAY(design->arena, LaidNet, circuit_net_count(circuit)),
                          .gates = NEW_ARRAY(design->arena, LaidCell, circuit->gates.count),
                          .actuators = NEW_ARRAY(design->arena, LaidCell, circuit->actuators.count)};
    for (uint32_t net = 0; net < circuit_net_count(circuit); net++)
        laid->nets[net] = (LaidNet){.probe = NO_INDEX, .actuator = NO_INDEX};
    for (uint32_t i = 0; i < circuit->actuators.count; i++) {
        add_device(design, &laid->network, DEVICE_ACTUATOR, &design->actuators[i]);
        laid->actuators[i] = measure_cells(design, i, i + 1);
        uint32_t *slowest = &laid->nets[circuit->actuators.items[i].net].actuator;
        if (*slowest == NO_INDEX || laid->actuators[i].inputs[0].ticks > laid->actuators[*slowest].inputs[0].ticks)
            *slowest = i;
    }
    for (uint32_t net = 0; net < circuit->sensors.count; net++) {
        const Component *sensor = &design->sensors[net];
        DeviceKind kind = sensor->signal->member->kind == MEMBER_OBSERVER ? DEVICE_OBSERVER : DEVICE_SWITCH;
        laid->nets[net].probe = sensor->built ? add_device(design, &laid->network, kind, sensor) : NO_INDEX;
        laid->nets[net].bypassed = sensor->bypassed;
    }
    for (uint32_t i = 0; i < circuit->gates.count; i++) {
        const Gate *gate = &circuit->gates.items[i];
        laid->gates[i] = measure_cells(design, design->first_cells[i], design->first_cells[i + 1]);
        for (uint32_t port = 0; port < gate_input_count(gate); port++)
            laid->nets[circuit->sensors.count + i].bypassed |= laid->nets[gate->inputs[port]].bypassed;
    }
    return laid;
}

/* Reads the blocks back, and starts them up. */
static bool bring_up(const Design *design, LaidCircuit *laid, const Points *dust) {
    const Structure *structure = design->plan->canvas.structure;
    NetworkIndex index = {0};
    bool contained = network_extract(design->plan, &laid->network, dust, &index);
    for (uint32_t net = design->circuit->sensors.count; net < circuit_net_count(design->circuit); net++)
        laid->nets[net].probe =
            network_index_find(&index.dust, structure, design_spot(design, design->layout.wires[net].source));
    DeviceList memory = {0};
    FOR_EACH (const NetlistCell, cell, design->netlist.cells) {
        FOR_EACH (const Piece, piece, cell->pattern->pieces) {
            uint32_t spot = board_index(&design->layout.board, piece_posed(*piece, cell->pose).at);
            if (piece->remembers)
                VEC_PUSH(design->arena, &memory,
                         network_index_find(&index.devices, structure, design_spot(design, spot)));
        }
    }
    return network_power_up(design->arena, &laid->network, &memory) && contained;
}

/* Sensors and actuators stay as they were written. */
static void write_resting_states(const Design *design, const LaidCircuit *laid) {
    Plan *plan = design->plan;
    Simulation rest = simulation_new(design->arena, &laid->network);
    for (uint32_t i = 0; i < design->circuit->actuators.count; i++)
        rest.states[i].on = false;
    CellChanges changes = simulation_changes(&rest, plan->canvas.structure, &plan->lowering->blocks);
    FOR_EACH (const CellChange, change, changes)
        canvas_restate(&plan->canvas, change->at, change->block);
}

void redstone_build(Design *design, unsigned turns) {
    design->turns = turns;
    Points dust = design_write_blocks(design);
    LaidCircuit *laid = describe(design);
    if (design->plan->canvas.palette_full) {
        diag(design->diags, E_LIMIT, design->region->line,
             "with its circuit the building has more than %d different blocks", STRUCTURE_BLOCK_LIMIT);
    } else if (!bring_up(design, laid, &dust) ||
               !laid_passes_self_test(design->plan->lowering, laid, design->region->line)) {
        diag_note(diag(design->diags, E_ROUTE_CONGESTION, design->region->line,
                       "this circuit was laid, but its blocks do not do what the logic says"),
                  NO_SPAN,
                  "something in rows 0 and 1 may be in contact with it; move other redstone away from its sensors and "
                  "actuators");
    } else {
        write_resting_states(design, laid);
        design->plan->canvas.structure->circuit = laid;
    }
}
