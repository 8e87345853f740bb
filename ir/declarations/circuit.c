#include "ir/declarations/circuit.h"

#include "ir/eval.h"

const GateInfo gate_kinds[GATE_KIND_COUNT] = {
    [GATE_AND] = {"and", "And", NULL, {"a", "b"}, 2, false, {2, 2}},
    [GATE_OR] = {"or", "Or", NULL, {"a", "b"}, 2, false, {1, 1}},
    [GATE_NOT] = {"not", "Not", NULL, {"a"}, 1, false, {1}},
    [GATE_NAND] = {"nand", "Nand", NULL, {"a", "b"}, 2, false, {1, 1}},
    [GATE_NOR] = {"nor", "Nor", NULL, {"a", "b"}, 2, false, {1, 1}},
    [GATE_XOR] = {"xor", "Xor", NULL, {"a", "b"}, 2, false, {2, 2}},
    [GATE_MUX] = {"mux", "Mux", "`mux(sel=sig.s, a=sig.a, b=sig.b)`", {"sel", "a", "b"}, 3, false, {2, 2, 2}},
    [GATE_LATCH] = {"latch", "Latch", "`latch(set=sig.a, reset=sig.b)`", {"set", "reset"}, 2, false, {4, 5}},
    [GATE_COUNTER] = {"counter", "Counter", "`counter(sig.a, 2)`", {"a"}, 1, true, {3}},
    [GATE_DELAY] = {"delay", "Delay", "`delay(sig.a, 2)`", {"a"}, 1, true, {0}},
    [GATE_PULSE] = {"pulse", "Pulse", "`pulse(sig.a, 2)`", {"a"}, 1, true, {2}},
    [GATE_EDGE_RISING] = {"edge_rising", "EdgeRising", "`edge_rising(sig.a)`", {"a"}, 1, false, {4}},
    [GATE_EDGE_FALLING] = {"edge_falling", "EdgeFalling", "`edge_falling(sig.a)`", {"a"}, 1, false, {3}},
};

GateKind gate_kind_named(Str word) {
    GateKind kind = 0;
    while (kind < GATE_KIND_COUNT && !str_is(word, gate_kinds[kind].word))
        kind++;
    return kind;
}

const RedstoneCell redstone_cells[EDITION_COUNT][GATE_NOT + 1] = {
    [EDITION_JAVA][GATE_AND] = {"java_comparator_and", 1, false},
    [EDITION_JAVA][GATE_OR] = {"java_repeater_or", 1, true},
    [EDITION_JAVA][GATE_NOT] = {"java_inverter_torch", 1, true},
    [EDITION_BEDROCK][GATE_AND] = {"bedrock_torch_and", 2, true},
    [EDITION_BEDROCK][GATE_OR] = {"bedrock_torch_or", 0, false},
    [EDITION_BEDROCK][GATE_NOT] = {"bedrock_inverter_torch", 1, true},
};

const Member *circuit_region(const Members *members) {
    FOR_EACH (const Member, member, *members) {
        const Member *found = member->kind == MEMBER_CIRCUIT && !member_fault(member)
                                  ? member
                                  : circuit_region(&member->extras->children);
        if (found)
            return found;
    }
    return NULL;
}

void circuit_report_no_region(Diagnostics *diags, const Body *body, unsigned rows_to_suggest) {
    const Circuit *circuit = body->circuit;
    Span span = circuit->gates.count ? circuit->gates.items[0].line : circuit->actuators.items[0].span;
    Diagnostic *error = diag(diags, E_NO_CIRCUIT_REGION, span, "`%s` has no room for its circuit", body->name->text);
    if (body->size.w)
        diag_note(error, NO_SPAN, "add a line such as `circuit region=floor void=%u`", rows_to_suggest);
    else
        diag_note(error, NO_SPAN, "it needs a `size=`, and a `circuit` line");
}

Cone cone_new(Arena *arena, const Circuit *circuit) {
    return (Cone){
        .arena = arena, .circuit = circuit, .visited = NEW_ARRAY(arena, uint32_t, circuit_net_count(circuit))};
}

static void visit(Cone *cone, uint32_t net) {
    if (cone_has(cone, net))
        return;
    cone->visited[net] = cone->search;
    Nets *list = circuit_gate(cone->circuit, net) ? &cone->gates : &cone->sensors;
    VEC_PUSH(cone->arena, list, net);
}

static int compare_nets(const void *a, const void *b) {
    uint32_t left = *(const uint32_t *)a, right = *(const uint32_t *)b;
    return COMPARE(left, right);
}

/* A breadth-first search from the outputs back through the inputs, in which `gates` is also the queue. */
void cone_find(Cone *cone, const NamedNet *output, const NamedNets *others) {
    cone->search++;
    cone->sensors.count = cone->gates.count = 0;
    visit(cone, output->net);
    for (uint32_t i = 0; others && i < others->count; i++)
        visit(cone, others->items[i].net);
    for (uint32_t next = 0; next < cone->gates.count; next++) {
        const Gate *gate = circuit_gate(cone->circuit, cone->gates.items[next]);
        for (uint32_t i = 0; i < gate_input_count(gate); i++)
            visit(cone, gate->inputs[i]);
    }
    VEC_SORT(cone->sensors, compare_nets);
    VEC_SORT(cone->gates, compare_nets);
}

bool circuit_holds(const Node *node, double *nets) {
    double value;
    return ir_evaluate(node, &(Environment){.locals = nets}, &value) && value != 0;
}

void cone_settle(const Cone *cone, uint32_t setting, double *nets) {
    for (uint32_t i = 0; i < cone->sensors.count; i++)
        nets[cone->sensors.items[i]] = cone_sensor_is_on(cone, setting, i);
    FOR_EACH (const uint32_t, net, cone->gates) {
        nets[*net] = false;
        nets[*net] = circuit_holds(circuit_gate(cone->circuit, *net)->value, nets);
    }
}

void signal_json(Json *json, Name signal) {
    json_open(json, '[');
    for (Str rest = name_str(signal); rest.length;)
        json_str(json, str_cut(&rest, '.'));
    json_close(json, ']');
}
