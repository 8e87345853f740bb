/* The last guard before a circuit is written. The sensors are switched one at a time, through all their settings in
 * the order of a Gray code, or at random if there are too many. Each time that the blocks have come to rest, every
 * gate's output must agree with its inputs, and every actuator with its signal. */
#include "passes/redstone/design.h"

#include "support/draw.h"

enum { MOST_SENSORS_IN_FULL = 10 };

/* Whether a sensor that is on powers the actuator with no wire. */
static bool is_touched(const LaidCircuit *laid, const Simulation *simulation, const DeviceList *sensors,
                       uint32_t actuator) {
    FOR_EACH (const uint32_t, sensor, *sensors)
        FOR_EACH (const uint32_t, other, laid->network.devices.items[*sensor].powers)
            if (*other == actuator && simulation->states[*sensor].on)
                return true;
    return false;
}

static bool agrees(const LaidCircuit *laid, const Simulation *simulation, const DeviceList *sensors, double *nets) {
    const Circuit *circuit = laid->circuit;
    for (uint32_t net = 0; net < circuit_net_count(circuit); net++) {
        const Gate *gate = circuit_gate(circuit, net);
        const LaidNet *laid_net = &laid->nets[net];
        nets[net] = gate ? simulation_dust_power(simulation, laid_net->probe) > 0
                         : laid_shows(laid, net) && !laid_net->bypassed && laid_read(laid, simulation, net);
        if (gate && circuit_holds(gate->value, nets) != (nets[net] != 0))
            return false;
    }
    for (uint32_t i = 0; i < circuit->actuators.count; i++)
        if (simulation->states[i].on !=
            (nets[circuit->actuators.items[i].net] != 0 || is_touched(laid, simulation, sensors, i)))
            return false;
    return true;
}

/* The bit that a Gray code flips at a step, counting from 1. */
static uint32_t lowest_bit(uint32_t step) {
    uint32_t bit = 0;
    while (!(step >> bit & 1))
        bit++;
    return bit;
}

bool laid_passes_self_test(VoxelLowering *lowering, const LaidCircuit *laid, Span line) {
    Arena scratch = arena_child(lowering->arena);
    const Circuit *circuit = laid->circuit;
    DeviceList sensors = {0};
    for (uint32_t net = 0; net < circuit->sensors.count; net++)
        if (laid_shows(laid, net))
            VEC_PUSH(&scratch, &sensors, laid->nets[net].probe);
    Simulation simulation = simulation_new(&scratch, &laid->network);
    double *nets = NEW_ARRAY(&scratch, double, circuit_net_count(circuit));
    uint64_t random = 0;
    bool passes = agrees(laid, &simulation, &sensors, nets);
    for (uint32_t step = 1; passes && sensors.count && step < 1U << MIN(sensors.count, MOST_SENSORS_IN_FULL); step++) {
        uint32_t sensor =
            sensors
                .items[sensors.count <= MOST_SENSORS_IN_FULL ? lowest_bit(step) : draw_below(&random, sensors.count)];
        simulation_set(&simulation, sensor, !simulation.states[sensor].on);
        passes = simulation_settle(&simulation) && agrees(laid, &simulation, &sensors, nets);
        simulation.work += circuit_net_count(circuit);
    }
    lowering_spend(lowering, line, 0, simulation.work);
    arena_free(&scratch);
    return passes;
}
