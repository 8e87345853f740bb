#include "passes/redstone/sketch/sketch.h"

static void add_repeaters(Arena *arena, const WirePoint *point, LaidWire *wire) {
    if (!point)
        return;
    add_repeaters(arena, point->parent, wire);
    if (point->repeater)
        VEC_PUSH(arena, &wire->repeaters, point->at);
}

static LaidCell cell_of(Arena *arena, const SketchReader *readers, uint32_t count) {
    LaidCell cell = {.at = readers[0].at};
    for (uint32_t i = 0; i < count && readers[i].leaf; i++) {
        add_repeaters(arena, readers[i].leaf, &cell.inputs[i]);
        cell.inputs[i].length = readers[i].leaf->depth;
        cell.inputs[i].ticks = cell.inputs[i].repeaters.count;
    }
    return cell;
}

SynthReport sketch_report(const Sketch *sketch) {
    Arena *arena = sketch->module->arena;
    const Circuit *circuit = sketch->circuit;
    SynthReport report = {.body = sketch->body, .region = sketch->region, .size = sketch->size};
    if (!sketch->actuators)
        return report;
    LaidCell *gates = NEW_ARRAY(arena, LaidCell, circuit->gates.count);
    LaidCell *actuators = NEW_ARRAY(arena, LaidCell, circuit->actuators.count);
    for (uint32_t i = 0; i < circuit->gates.count; i++)
        gates[i] = cell_of(arena, sketch->cell_inputs[i], gate_input_count(&circuit->gates.items[i]));
    for (uint32_t i = 0; i < circuit->actuators.count; i++)
        actuators[i] = cell_of(arena, &sketch->actuators[i], 1);
    report.gates = gates;
    report.actuators = actuators;
    return report;
}
