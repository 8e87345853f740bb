/* Directions, and blocks that are made from other blocks by giving them states. */
#ifndef PASSES_VOXELS_STATES_H
#define PASSES_VOXELS_STATES_H

#include "passes/voxels/lowering.h"

/* In the game's own order, so that opposite faces differ in the lowest bit. */
typedef enum Face { FACE_DOWN, FACE_UP, FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, NO_FACE } Face;

#define FOR_COMPASS(it) for (Face it = FACE_NORTH; it <= FACE_EAST; it++)

/* Ending in NULL. */
extern const char *const face_words[];

/* NO_FACE for any other word. */
Face face_named(Str word);

static inline Face face_opposite(Face face) {
    return face ^ 1;
}

/* A turn is a quarter, clockwise from above: north to east. A block's own left is three turns on from its facing. */
Face face_turned(Face face, unsigned turns);

/* How many turns take south to a compass direction. */
unsigned face_turns(Face face);

static inline Point point_moved(Point at, Face face, int64_t cells) {
    int64_t step = face & 1 ? cells : -cells;
    return point_add(at, face <= FACE_UP      ? (Point){0, step, 0}
                         : face <= FACE_SOUTH ? (Point){0, 0, step}
                                              : (Point){step, 0, 0});
}

/* Where a cell of a box of that size comes to lie when the box is turned, and its low corner is kept. */
Point point_turned(Point at, Point size, unsigned turns);

static inline Point size_turned(Point size, unsigned turns) {
    return turns % 2 ? (Point){size.z, size.y, size.x} : size;
}

/* The block with those of the states `a=b,c=d` that it does not write already. Results are remembered. */
NEVER_NULL const GameBlock *block_with(VoxelLowering *lowering, const GameBlock *block, const char *format, ...)
    PRINTF_LIKE(3, 4);

NEVER_NULL const GameBlock *block_turned(VoxelLowering *lowering, const GameBlock *block, unsigned turns);

/* A state as the game reads it: what the block writes, or else its default. Empty if it has no such state. */
Str block_value(const VoxelLowering *lowering, const GameBlock *block, const char *name);

static inline const char *truth_word(bool value) {
    return value ? "true" : "false";
}

#endif
