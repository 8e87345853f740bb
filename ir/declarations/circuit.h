/* The logic of one body: gates in the order in which they were lowered, never folded, and assertions about them.
 *
 * A net is the index of a local of `function`. The sensors come first, as its parameters, then one net for each gate,
 * whose statement stores it. A gate reads only earlier nets. */
#ifndef IR_DECLARATIONS_CIRCUIT_H
#define IR_DECLARATIONS_CIRCUIT_H

#include "ir/declarations/buildings.h"
#include "support/notations/json.h"

/* The old rules know the first three. From GATE_MUX on they are written as calls, and from GATE_LATCH on their output
 * depends on the past. */
typedef enum GateKind {
    GATE_AND,
    GATE_OR,
    GATE_NOT,
    GATE_NAND,
    GATE_NOR,
    GATE_XOR,
    GATE_MUX,
    GATE_LATCH,
    GATE_COUNTER,
    GATE_DELAY,
    GATE_PULSE,
    GATE_EDGE_RISING,
    GATE_EDGE_FALLING,
    GATE_KIND_COUNT
} GateKind;

enum { MOST_GATE_INPUTS = 3, STAGE_TICKS = 2 };

typedef struct GateInfo {
    const char *word; /* as it is written */
    const char *node; /* in the JSON of `cairn parse` */
    const char *call; /* how a call is written, for messages; NULL for an operator */
    const char *ports[MOST_GATE_INPUTS];
    uint8_t input_count;
    bool takes_number;
    uint8_t ticks[MOST_GATE_INPUTS]; /* of its laid cell from each input, besides those of its stages */
} GateInfo;

extern const GateInfo gate_kinds[GATE_KIND_COUNT];

/* GATE_KIND_COUNT for any other word. */
GateKind gate_kind_named(Str word);

/* The redstone that stands for a gate under the old rules, which lay no blocks. */
typedef struct RedstoneCell {
    const char *name;
    uint8_t ticks; /* from a change of its inputs to the change of its output */
    bool restores; /* its output has full strength, whatever its inputs had */
} RedstoneCell;

enum { MOST_CELL_TICKS = 2 };

extern const RedstoneCell redstone_cells[EDITION_COUNT][GATE_NOT + 1];

typedef struct Gate {
    GateKind kind;
    uint32_t inputs[MOST_GATE_INPUTS]; /* nets, by port; an operator has the lower first */
    uint32_t number;                   /* of stages, or of rises to count */
    Span line;                         /* the `logic` line that first needed it */
    const Node *value;                 /* what it comes to rest at. A latch or a counter reads its own net for that */
} Gate;

static inline uint32_t gate_input_count(const Gate *gate) {
    return gate_kinds[gate->kind].input_count;
}

typedef struct NamedNet {
    Name name; /* `sig.open` */
    Span span;
    uint32_t net;
    const Member *member; /* of a sensor or an actuator */
} NamedNet;

typedef VEC(NamedNet) NamedNets;

typedef struct TruthRow {
    Span span;
    const char *pattern; /* `0`, `1` or `-` for each input, without a NUL */
    char output;         /* likewise */
    const Node *broken;  /* true when the nets contradict the row; NULL if they cannot, or it is not `runnable` */
} TruthRow;

typedef VEC(TruthRow) TruthRows;

typedef enum AssertionKind { ASSERT_TRUTH, ASSERT_ALWAYS, ASSERT_LATENCY } AssertionKind;

typedef struct Assertion {
    Span line;
    AssertionKind kind; /* only `truth` has more than one input */
    bool runnable;      /* the circuit is sound and drives all its signals, so their nets are set */
    NamedNets inputs;
    NamedNet output;
    TruthRows rows;
    uint32_t within;
} Assertion;

typedef struct Circuit {
    bool sound; /* its logic has no errors. Otherwise only the assertions' own text may be read */
    Function *function;
    NamedNets sensors, actuators; /* in source order */
    NamedNets signals;            /* the sensors, then each signal as it was finished */
    VEC(Gate) gates;
    VEC(Assertion) assertions;
} Circuit;

static inline uint32_t circuit_net_count(const Circuit *circuit) {
    return circuit->sensors.count + circuit->gates.count;
}

/* NULL for a sensor's net. */
static inline const Gate *circuit_gate(const Circuit *circuit, uint32_t net) {
    return net < circuit->sensors.count ? NULL : &circuit->gates.items[net - circuit->sensors.count];
}

/* Sensors alone need no wires. */
static inline bool circuit_needs_room(const Circuit *circuit) {
    return circuit->gates.count || circuit->actuators.count;
}

/* The first usable `circuit` line among the members, or NULL. */
const Member *circuit_region(const Members *members);

/* Raises E_NO_CIRCUIT_REGION for a body whose circuit needs room. */
void circuit_report_no_region(Diagnostics *diags, const Body *body, unsigned rows_to_suggest);

typedef VEC(uint32_t) Nets;

/* The fan-in cone of some nets: they and all that they depend on, each list in order of net. One Cone serves many
 * searches, each of which takes time for its own result only. */
typedef struct Cone {
    Arena *arena;
    const Circuit *circuit;
    Nets sensors, gates;
    uint32_t *visited, search; /* for each net, the number of the last search that met it */
} Cone;

Cone cone_new(Arena *arena, const Circuit *circuit);
void cone_find(Cone *cone, const NamedNet *output, const NamedNets *others); /* `others` may be NULL */

static inline bool cone_has(const Cone *cone, uint32_t net) {
    return cone->visited[net] == cone->search;
}

/* A setting has a bit for each sensor of a cone, the first the highest. */
static inline bool cone_sensor_is_on(const Cone *cone, uint32_t setting, uint32_t sensor) {
    return setting >> (cone->sensors.count - 1 - sensor) & 1;
}

/* Whether a node of the circuit's function is true while the nets have these values. */
bool circuit_holds(const Node *node, double *nets);

/* Gives each net of the cone the value that it rests at in a setting, with latches and counters starting off. */
void cone_settle(const Cone *cone, uint32_t setting, double *nets);

/* Writes a dotted name as the array of its parts. */
void signal_json(Json *json, Name signal);

#endif
