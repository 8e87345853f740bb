/* Redstone blocks as a graph, and the simulator that runs it.
 *
 * Dust and solid blocks pass power on at once, so all that they decide is which device reaches which. That is worked
 * out once from the blocks (passes/redstone/extract.c), and a tick then costs only as much as changes in it. */
#ifndef IR_VOXELS_NETWORK_H
#define IR_VOXELS_NETWORK_H

#include "ir/voxels/structure.h"

enum { FULL_POWER = 15, LONGEST_REPEATER_DELAY = 4 };

typedef enum DeviceKind {
    DEVICE_SWITCH,   /* a sensor that stays as it is set */
    DEVICE_OBSERVER, /* one that is on for a single tick */
    DEVICE_TORCH,
    DEVICE_REPEATER,
    DEVICE_ACTUATOR,
} DeviceKind;

typedef VEC(uint32_t) DeviceList;

typedef struct Device {
    DeviceKind kind;
    Point at;
    uint8_t delay;            /* in ticks */
    DeviceList powers, locks; /* the devices that it acts on while it is on, some perhaps more than once */
} Device;

typedef struct DustFeed {
    uint32_t device;
    uint8_t power; /* that arrives from it */
} DustFeed;

typedef struct Dust {
    Point at;
    VEC(DustFeed) feeds;
} Dust;

typedef struct DeviceState {
    bool on;
    bool held;             /* off, whatever reaches it; only while the network is powered up */
    uint8_t wait;          /* ticks until its scheduled update; 0 if it has none */
    uint32_t power, locks; /* how many of the edges into it are on */
} DeviceState;

typedef struct Network {
    VEC(Device) devices;
    VEC(Dust) dust;
    const DeviceState *rest; /* of each device, with all sensors off */
} Network;

/* More ticks than any network without an oscillator takes to come to rest. */
static inline uint32_t network_patience(const Network *network) {
    return 2 * LONGEST_REPEATER_DELAY * network->devices.count;
}

/* Finds `rest`. The devices in `memory` hold the state of latches and counters. They are kept off until all else is
 * quiet and then let go in order, so that nothing remembers the flicker of starting up. False if it never rests. */
bool network_power_up(Arena *arena, Network *network, const DeviceList *memory);

typedef struct Simulation {
    Arena *arena;
    const Network *network;
    DeviceState *states;
    DeviceList scheduled, flipping;
    uint64_t work; /* devices and edges visited so far */
} Simulation;

/* At rest, as it is again after a reset. */
Simulation simulation_new(Arena *arena, const Network *network);
void simulation_reset(Simulation *simulation);

/* Switches a sensor, between two ticks. */
void simulation_set(Simulation *simulation, uint32_t sensor, bool on);

static inline bool simulation_is_quiet(const Simulation *simulation) {
    return !simulation->scheduled.count;
}

/* One redstone tick, a tenth of a second. */
void simulation_tick(Simulation *simulation);

/* Ticks until it is quiet. False if the network's patience runs out first. */
bool simulation_settle(Simulation *simulation);

unsigned simulation_dust_power(const Simulation *simulation, uint32_t dust);

typedef struct CellChange {
    Point at;
    const GameBlock *block;
} CellChange;

typedef VEC(CellChange) CellChanges;

/* The cells of the network's structure that now look otherwise than they are written. The blocks come from `blocks`. */
CellChanges simulation_changes(const Simulation *simulation, const Structure *structure, BlockSet *blocks);

#endif
