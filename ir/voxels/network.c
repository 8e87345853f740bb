/* An event-driven simulation with the game's scheduled updates. A torch or repeater whose input disagrees with it
 * schedules one update, and decides only then what to do. All the updates of a tick see the state from before it, so no
 * result depends on their order. */
#include "ir/voxels/network.h"

static void schedule(Simulation *simulation, uint32_t index) {
    simulation->states[index].wait = simulation->network->devices.items[index].delay;
    VEC_PUSH(simulation->arena, &simulation->scheduled, index);
}

/* What a device does when something beside it changes. */
static void notify(Simulation *simulation, uint32_t index) {
    const DeviceState *state = &simulation->states[index];
    bool powered = state->power > 0;
    simulation->work++;
    if (state->wait || state->held || state->locks)
        return;
    bool due = false;
    switch (simulation->network->devices.items[index].kind) {
    case DEVICE_SWITCH: break;
    case DEVICE_OBSERVER: due = state->on; break;
    case DEVICE_TORCH: due = state->on == powered; break;
    case DEVICE_REPEATER: due = state->on != powered; break;
    case DEVICE_ACTUATOR: simulation->states[index].on = powered; break;
    }
    if (due)
        schedule(simulation, index);
}

static void flip(Simulation *simulation, uint32_t index) {
    const Device *device = &simulation->network->devices.items[index];
    DeviceState *states = simulation->states;
    states[index].on = !states[index].on;
    int change = states[index].on ? 1 : -1;
    FOR_EACH (const uint32_t, other, device->powers)
        states[*other].power += change;
    FOR_EACH (const uint32_t, other, device->locks)
        states[*other].locks += change;
}

static void notify_around(Simulation *simulation, uint32_t index) {
    const Device *device = &simulation->network->devices.items[index];
    notify(simulation, index);
    FOR_EACH (const uint32_t, other, device->powers)
        notify(simulation, *other);
    FOR_EACH (const uint32_t, other, device->locks)
        notify(simulation, *other);
}

/* A repeater comes on even if its input has gone again, which is how it stretches a short pulse. */
static bool update_flips(DeviceKind kind, const DeviceState *state) {
    if (kind == DEVICE_REPEATER)
        return !state->locks && (!state->on || !state->power);
    return kind == DEVICE_TORCH ? state->on == (state->power > 0) : state->on;
}

void simulation_tick(Simulation *simulation) {
    DeviceList *scheduled = &simulation->scheduled;
    uint32_t kept = 0;
    simulation->flipping.count = 0;
    simulation->work += scheduled->count;
    FOR_EACH (const uint32_t, index, *scheduled) {
        DeviceState *state = &simulation->states[*index];
        if (--state->wait)
            scheduled->items[kept++] = *index;
        else if (update_flips(simulation->network->devices.items[*index].kind, state))
            VEC_PUSH(simulation->arena, &simulation->flipping, *index);
    }
    scheduled->count = kept;
    FOR_EACH (const uint32_t, index, simulation->flipping)
        flip(simulation, *index);
    FOR_EACH (const uint32_t, index, simulation->flipping)
        notify_around(simulation, *index);
}

bool simulation_settle(Simulation *simulation) {
    for (uint32_t patience = network_patience(simulation->network); patience && !simulation_is_quiet(simulation);
         patience--)
        simulation_tick(simulation);
    return simulation_is_quiet(simulation);
}

void simulation_set(Simulation *simulation, uint32_t sensor, bool on) {
    if (simulation->states[sensor].on == on)
        return;
    flip(simulation, sensor);
    notify_around(simulation, sensor);
}

void simulation_reset(Simulation *simulation) {
    const Network *network = simulation->network;
    memcpy(simulation->states, network->rest, network->devices.count * sizeof *network->rest);
    simulation->scheduled.count = 0;
    simulation->work += network->devices.count;
}

static Simulation all_off(Arena *arena, const Network *network) {
    return (Simulation){
        .arena = arena, .network = network, .states = NEW_ARRAY(arena, DeviceState, network->devices.count)};
}

Simulation simulation_new(Arena *arena, const Network *network) {
    Simulation simulation = all_off(arena, network);
    simulation_reset(&simulation);
    return simulation;
}

bool network_power_up(Arena *arena, Network *network, const DeviceList *memory) {
    Simulation simulation = all_off(arena, network);
    network->rest = simulation.states;
    FOR_EACH (const uint32_t, index, *memory)
        simulation.states[*index].held = true;
    for (uint32_t i = 0; i < network->devices.count; i++)
        notify(&simulation, i);
    bool rests = simulation_settle(&simulation);
    FOR_EACH (const uint32_t, index, *memory) {
        simulation.states[*index].held = false;
        notify(&simulation, *index);
        rests = rests && simulation_settle(&simulation);
    }
    return rests;
}

unsigned simulation_dust_power(const Simulation *simulation, uint32_t dust) {
    unsigned power = 0;
    FOR_EACH (const DustFeed, feed, simulation->network->dust.items[dust].feeds)
        power = simulation->states[feed->device].on ? MAX(power, feed->power) : power;
    return power;
}

/* ---- From states back to blocks ---- */

typedef struct Restating {
    const Structure *structure;
    BlockSet *blocks;
    CellChanges changes;
} Restating;

/* `states` is such as `open=true,powered=true`. */
static void restate(Restating *restating, Point at, const char *states) {
    Arena *arena = restating->blocks->arena;
    const GameBlock *block = structure_block(restating->structure, at);
    BlockStates all = states_copy(arena, block->states);
    bool changed = false;
    for (Str rest = str_from(states); rest.length;) {
        BlockState state = states_cut(&rest);
        changed |= !str_equal(states_value(all, state.name), state.value);
        states_set(arena, &all, state);
    }
    if (changed)
        VEC_PUSH(arena, &restating->changes,
                 (CellChange){at, block_get(restating->blocks, block->id, all.items, all.count)});
}

/* The states of a sensor or an actuator that is on, by the ending of its id. The first that fits counts. */
static const char *states_when_on(Str id) {
    static const struct {
        const char *ending, *states;
    } looks[] = {{"_door", "open=true,powered=true"}, {"lamp", "lit=true"},
                 {"piston", "extended=true"},         {"dispenser", "triggered=true"},
                 {"daylight_detector", "power=15"},   {"weighted_pressure_plate", "power=15"}};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (str_ends_with(id, looks[i].ending))
            return looks[i].states;
    return "powered=true";
}

static void restate_device(Restating *restating, const Device *device, const DeviceState *state) {
    Str id = structure_block(restating->structure, device->at)->id;
    if (device->kind == DEVICE_TORCH) {
        restate(restating, device->at, state->on ? "lit=true" : "lit=false");
    } else if (device->kind == DEVICE_REPEATER) {
        static const char *const states[] = {"powered=false,locked=false", "powered=true,locked=false",
                                             "powered=false,locked=true", "powered=true,locked=true"};
        restate(restating, device->at, states[state->on + 2 * (state->locks > 0)]);
    } else if (state->on) {
        Point above = point_add(device->at, (Point){0, 1, 0});
        restate(restating, device->at, states_when_on(id));
        if (str_ends_with(id, "_door") && str_equal(structure_block(restating->structure, above)->id, id))
            restate(restating, above, states_when_on(id));
    }
}

CellChanges simulation_changes(const Simulation *simulation, const Structure *structure, BlockSet *blocks) {
    const Network *network = simulation->network;
    Restating restating = {.structure = structure, .blocks = blocks};
    for (uint32_t i = 0; i < network->devices.count; i++)
        restate_device(&restating, &network->devices.items[i], &simulation->states[i]);
    for (uint32_t i = 0; i < network->dust.count; i++)
        restate(&restating, network->dust.items[i].at,
                str_format(blocks->arena, "power=%u", simulation_dust_power(simulation, i)));
    return restating.changes;
}
