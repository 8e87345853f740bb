#include "lint/buildings/rig.h"

enum { WORK_TO_FIND_A_GATE = 16 };

Rig rig_new(Arena *arena, const Circuit *circuit, const LaidCircuit *laid, int64_t *work_left) {
    Rig rig = {.cone = cone_new(arena, circuit), .laid = laid, .work_left = work_left};
    for (size_t i = 0; i < RIG_FRAMES; i++)
        rig.frames[i] = NEW_ARRAY(arena, double, circuit_net_count(circuit));
    if (laid)
        rig.simulation = simulation_new(arena, &laid->network);
    return rig;
}

void rig_mount(Rig *rig, const Assertion *assertion) {
    rig->assertion = assertion;
    cone_find(&rig->cone, &assertion->output, &assertion->inputs);
    *rig->work_left -= WORK_TO_FIND_A_GATE * (int64_t)rig->cone.gates.count;
}

/* ---- On blocks ---- */

static void switch_blocks_on(Rig *rig, uint32_t setting) {
    simulation_reset(&rig->simulation);
    for (uint32_t i = 0; i < rig->cone.sensors.count; i++)
        simulation_set(&rig->simulation, rig->laid->nets[rig->cone.sensors.items[i]].probe,
                       cone_sensor_is_on(&rig->cone, setting, i));
}

static void read_blocks(Rig *rig) {
    const Assertion *assertion = rig->assertion;
    uint32_t output = assertion->output.net, actuator = rig->laid->nets[output].actuator;
    rig->nets = rig->frames[0];
    rig->nets[output] = laid_read(rig->laid, &rig->simulation, output);
    FOR_EACH (const NamedNet, input, assertion->inputs)
        rig->nets[input->net] = laid_read(rig->laid, &rig->simulation, input->net);
    rig->result = actuator == NO_INDEX ? rig->nets[output] != 0 : rig->simulation.states[actuator].on;
    *rig->work_left -= (int64_t)rig->simulation.work + assertion->inputs.count;
    rig->simulation.work = 0;
}

/* ---- On gates ---- */

static void read_gates(Rig *rig, double *frame) {
    rig->nets = frame;
    rig->result = frame[rig->assertion->output.net] != 0;
    *rig->work_left -= 1 + rig->cone.gates.count;
}

static double *frame_before(const Rig *rig, uint32_t ticks) {
    return rig->frames[(rig->tick + RIG_FRAMES - ticks) % RIG_FRAMES];
}

static void tick_gates(Rig *rig) {
    const Cone *cone = &rig->cone;
    double *now = frame_before(rig, 0);
    for (uint32_t i = 0; i < cone->sensors.count; i++)
        now[cone->sensors.items[i]] = cone_sensor_is_on(cone, rig->setting, i);
    FOR_EACH (const uint32_t, net, cone->gates) {
        const Gate *gate = circuit_gate(cone->circuit, *net);
        now[*net] = circuit_holds(gate->value, frame_before(rig, redstone_cells[rig->edition][gate->kind].ticks));
        if (now[*net] != frame_before(rig, 1)[*net])
            rig->last_change = rig->tick;
    }
    read_gates(rig, now);
}

/* ---- On either ---- */

void rig_settle(Rig *rig, uint32_t setting) {
    if (rig->laid) {
        switch_blocks_on(rig, setting);
        simulation_settle(&rig->simulation);
        read_blocks(rig);
    } else {
        cone_settle(&rig->cone, setting, rig->frames[0]);
        read_gates(rig, rig->frames[0]);
    }
}

void rig_start(Rig *rig, uint32_t setting, Edition edition) {
    rig->setting = setting;
    rig->edition = edition;
    rig->tick = rig->last_change = 0;
    if (rig->laid) {
        switch_blocks_on(rig, setting);
        read_blocks(rig);
        return;
    }
    for (size_t i = 0; i < RIG_FRAMES; i++) {
        cone_settle(&rig->cone, 0, rig->frames[i]);
        read_gates(rig, rig->frames[i]);
    }
    tick_gates(rig);
}

bool rig_advance(Rig *rig) {
    if (rig->laid ? simulation_is_quiet(&rig->simulation) : rig->tick == rig->last_change + MOST_CELL_TICKS)
        return false;
    rig->tick++;
    if (rig->laid) {
        simulation_tick(&rig->simulation);
        read_blocks(rig);
    } else {
        tick_gates(rig);
    }
    return true;
}
