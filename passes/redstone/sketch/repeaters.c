/* Putting repeaters where a signal would run out. A cell that does not restore strength passes on what its weakest
 * input has left, so a run may start, and be mended, in an earlier net. */
#include "passes/redstone/sketch/sketch.h"

static uint32_t run_to(const Sketch *sketch, const WirePoint *point);

/* What a point's signal comes through: the one before it, a cell's weakest input, or NULL if it is restored there. */
static WirePoint *upstream(const Sketch *sketch, const WirePoint *point) {
    if (point->parent)
        return point->repeater ? NULL : point->parent;
    const Gate *gate = circuit_gate(sketch->circuit, point->net);
    if (!gate || redstone_cells[sketch->edition][gate->kind].restores)
        return NULL;
    const SketchReader *inputs = sketch->cell_inputs[gate - sketch->circuit->gates.items];
    bool second = gate_input_count(gate) > 1 && run_to(sketch, inputs[1].leaf) > run_to(sketch, inputs[0].leaf);
    return inputs[second].leaf;
}

/* Steps since the signal was last restored. */
static uint32_t run_to(const Sketch *sketch, const WirePoint *point) {
    uint32_t run = 0;
    for (const WirePoint *before; (before = upstream(sketch, point)) != NULL; point = before)
        run += point->parent != NULL;
    return run;
}

static bool can_hold_repeater(const WirePoint *point) {
    if (!point->parent || point->children != 1 || point->repeater)
        return false;
    Point from = point->parent->at, to = point->last_child->at;
    return from.y == point->at.y && to.y == point->at.y && (from.x == to.x || from.z == to.z);
}

static bool keep_alive(const Sketch *sketch, const WirePoint *point) {
    while (run_to(sketch, point) > FULL_POWER) {
        WirePoint *place = upstream(sketch, point);
        while (place && !can_hold_repeater(place))
            place = upstream(sketch, place);
        if (!place)
            return false;
        place->repeater = true;
    }
    return true;
}

void sketch_add_repeaters(Sketch *sketch) {
    for (uint32_t net = 0; net < circuit_net_count(sketch->circuit); net++) {
        FOR_EACH (WirePoint *const, point, sketch->nets[net]) {
            if (keep_alive(sketch, *point))
                continue;
            diag_note(diag(sketch->module->diags, E_ATTENUATION_LIMIT, sketch->region->line,
                           "a signal runs out: %d blocks of its wire have no place for a repeater", FULL_POWER),
                      NO_SPAN, "a repeater needs straight, level wire without a branch; make the body larger");
            return;
        }
    }
}
