#include "ir/voxels/laid.h"

bool laid_read(const LaidCircuit *laid, const Simulation *simulation, uint32_t net) {
    const LaidNet *it = &laid->nets[net];
    if (!circuit_gate(laid->circuit, net))
        return simulation->states[it->probe].on;
    return it->bypassed ? simulation->states[it->actuator].on : simulation_dust_power(simulation, it->probe) > 0;
}

/* Static timing analysis: the gates are in topological order, so one sweep finds each net's latest arrival. */
int64_t laid_latency(const LaidCircuit *laid, const Cone *cone, uint32_t from, uint32_t to) {
    const Circuit *circuit = laid->circuit;
    Arena scratch = arena_child(cone->arena);
    Map arrivals = {0};
    map_put_index(&scratch, &arrivals, from, 0);
    FOR_EACH (const uint32_t, net, cone->gates) {
        const Gate *gate = circuit_gate(circuit, *net);
        const LaidCell *cell = &laid->gates[*net - circuit->sensors.count];
        int64_t latest = -1;
        for (uint32_t port = 0; port < gate_input_count(gate); port++) {
            uint32_t arrival = map_get_index(&arrivals, gate->inputs[port]);
            if (arrival != NO_INDEX)
                latest = MAX(latest, (int64_t)(arrival + cell->inputs[port].ticks + gate_ticks(gate, port)));
        }
        if (latest >= 0)
            map_put_index(&scratch, &arrivals, *net, (uint32_t)latest);
    }
    uint32_t arrival = map_get_index(&arrivals, to), actuator = laid->nets[to].actuator;
    arena_free(&scratch);
    if (arrival == NO_INDEX)
        return -1;
    return arrival + (actuator == NO_INDEX ? 0 : laid->actuators[actuator].inputs[0].ticks + ACTUATOR_TICKS);
}

static bool is_within(Point a, Point b, int64_t steps) {
    return llabs(a.y - b.y) <= 1 && point_level_distance(a, b) <= steps;
}

/* Only dust takes power from a stranger or gives it to one: to dust, to a device, or to a block that a device touches.
 */
static bool dust_reaches(const Structure *own, const Structure *other, Point offset) {
    FOR_EACH (const Dust, dust, own->circuit->network.dust) {
        Point at = point_subtract(dust->at, offset);
        if (MIN(at.x, at.z) < -1 || at.x > other->size.x || at.z > other->size.z)
            continue;
        FOR_EACH (const Dust, theirs, other->circuit->network.dust)
            if (is_within(at, theirs->at, 1))
                return true;
        FOR_EACH (const Device, theirs, other->circuit->network.devices)
            if (is_within(at, theirs->at, 2))
                return true;
    }
    return false;
}

bool circuits_touch(const Structure *first, const Structure *second, Point offset) {
    return dust_reaches(first, second, offset) || dust_reaches(second, first, point_subtract((Point){0}, offset));
}
