/* The redstone that stands for a gate, a sensor's tap or an actuator's driver, as pieces in a fixed arrangement. All
 * patterns are made of dust, torches and repeaters alone, and are the same on both editions. */
#ifndef PASSES_REDSTONE_LAYOUT_PATTERN_H
#define PASSES_REDSTONE_LAYOUT_PATTERN_H

#include "ir/voxels/laid.h"
#include "passes/voxels/states.h"

enum { MOST_PULSE_STAGES = 6, MOST_COUNTED = 4, MOST_STAGES_IN_A_ROW = 4 };

/* A pattern's ports are its inputs, and then its output. */
enum { OUTPUT_PORT = MOST_GATE_INPUTS, PORT_COUNT };

typedef enum BoardPieceKind {
    PIECE_NONE,
    PIECE_SUPPORT, /* a solid block that only carries something */
    PIECE_BLOCK,   /* one whose power matters */
    PIECE_DUST,
    PIECE_PIN, /* dust at which a wire starts or ends */
    PIECE_TORCH,
    PIECE_REPEATER,
} BoardPieceKind;

typedef struct Piece {
    BoardPieceKind kind;
    Point at;
    Face heading;     /* the way that a torch or a repeater points */
    uint8_t delay;    /* of a repeater */
    bool remembers;   /* it holds the state of a latch or a counter */
    uint8_t port;     /* of a pin */
    uint8_t strength; /* that an input needs, or that the output has */
} Piece;

/* Positions are counted from the first piece, the anchor, which is in the top layer. */
typedef struct CellPattern {
    VEC(Piece) pieces;
    int64_t layers; /* without the supports under the lowest */
} CellPattern;

typedef VEC(const CellPattern *) Patterns;

/* How a sensor's power is picked up. */
typedef enum TapKind {
    TAP_DUST,     /* by dust under it, or under the block that it powers */
    TAP_PLATE,    /* from a block of the circuit, on which it stands */
    TAP_DAYLIGHT, /* by dust and then a repeater, since its power may be as low as 1 */
    TAP_OBSERVER, /* the same, with a repeater that stretches its one tick to a stage */
    TAP_WALL,     /* by a repeater, from the block under dust in the foot of its wall */
} TapKind;

/* `number` is within the limits above. */
NEVER_NULL const CellPattern *pattern_of_gate(Arena *arena, GateKind kind, uint32_t number);

/* Each gives the alternatives, any of which will do. */
Patterns patterns_of_tap(Arena *arena, TapKind kind);
Patterns patterns_of_driver(Arena *arena);

/* An orientation is 0 to 3 quarter turns, plus 4 if the pattern is mirrored first. */
enum { ORIENTATION_COUNT = 8 };

typedef struct Pose {
    Point at; /* of the anchor */
    unsigned orientation;
} Pose;

Piece piece_posed(Piece piece, Pose pose);

#endif
