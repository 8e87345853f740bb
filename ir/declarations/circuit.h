/* The logic of one body: gates in the order in which they were lowered, never folded, and assertions about them.
 *
 * A net is the index of a local of `function`. The sensors come first, as its parameters, then one net for each gate,
 * whose statement stores it. A gate reads only earlier nets. */
#ifndef IR_CIRCUIT_H
#define IR_CIRCUIT_H

#include "ir/declarations/buildings.h"
#include "support/json.h"

typedef enum GateKind { GATE_AND, GATE_OR, GATE_NOT, GATE_KIND_COUNT } GateKind;

/* The redstone that stands for a gate. */
typedef struct RedstoneCell {
    const char *name;
    uint8_t ticks; /* from a change of its inputs to the change of its output */
    bool restores; /* its output has full strength, whatever its inputs had */
} RedstoneCell;

enum { MOST_CELL_TICKS = 2 };

extern const RedstoneCell redstone_cells[EDITION_COUNT][GATE_KIND_COUNT];

typedef struct Gate {
    GateKind kind;
    uint32_t inputs[2]; /* nets, the lower first; `not` has one */
    Span line;          /* the `logic` line that first needed it */
    const Node *value;
} Gate;

static inline uint32_t gate_input_count(const Gate *gate) {
    return gate->kind == GATE_NOT ? 1 : 2;
}

typedef struct NamedNet {
    Name name; /* `sig.open` */
    Span span;
    uint32_t net;
} NamedNet;

typedef VEC(NamedNet) NamedNets;

typedef struct TruthRow {
    Span span;
    const char *pattern; /* `0`, `1` or `-` for each input, without a NUL */
    char output;         /* likewise */
    const Node *broken;  /* true when the nets contradict the row; NULL if they cannot, or it is not `runnable` */
} TruthRow;

typedef VEC(TruthRow) TruthRows;

typedef struct Assertion {
    Span line;
    bool is_table; /* `truth`; otherwise `always`, whose one input is the antecedent */
    bool runnable; /* the circuit is sound and drives all its signals, so their nets are set */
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

/* NULL for a sensor's net. */
static inline const Gate *circuit_gate(const Circuit *circuit, uint32_t net) {
    return net < circuit->sensors.count ? NULL : &circuit->gates.items[net - circuit->sensors.count];
}

/* Writes a dotted name as the array of its parts. */
void signal_json(Json *json, Name signal);

#endif
