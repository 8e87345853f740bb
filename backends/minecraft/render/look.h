/* What a block or an entity looks like: a colour, a pattern and a few boxes. */
#ifndef BACKENDS_MINECRAFT_RENDER_LOOK_H
#define BACKENDS_MINECRAFT_RENDER_LOOK_H

#include "ir/voxels/structure.h"

/* Lengths are in sixteenths of a block. */
enum { BLOCK_UNITS = 16, MOST_BOXES = 9 };

typedef enum Axis { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT } Axis;

/* Clockwise from above. */
typedef enum Compass { COMPASS_EAST, COMPASS_SOUTH, COMPASS_WEST, COMPASS_NORTH, COMPASS_COUNT } Compass;

typedef enum Pattern {
    PATTERN_SMOOTH,
    PATTERN_GRAIN,
    PATTERN_RUBBLE,
    PATTERN_PLANKS,
    PATTERN_BRICKS,
    PATTERN_BARK,
    PATTERN_GLASS,
    PATTERN_BARS,
} Pattern;

typedef struct Box {
    uint8_t low[AXIS_COUNT], high[AXIS_COUNT];
    uint32_t colour; /* 0 for the Look's colour and pattern */
} Box;

typedef struct Look {
    uint32_t colour; /* 0xRRGGBB */
    Pattern pattern;
    Axis grain; /* the way that bark runs */
    Box boxes[MOST_BOXES];
    uint32_t box_count;
} Look;

/* Adds a box that is given facing east, turned clockwise by quarters and perhaps upside down. */
void look_add(Look *look, Box box, unsigned clockwise_turns, bool flipped);

/* The block, as its states have it, turned anticlockwise by quarter turns. */
Look look_of(const GameBlock *block, unsigned turns);

/* Colours a piece of redstone by whether it is on. */
void look_show_power(Look *look, const GameBlock *block);

/* The two parts of that which depend on the block's material alone. */
uint32_t look_colour(const char *id);
Pattern look_pattern(const char *id);

typedef struct Surface {
    double lightness; /* a factor for the colour, around 1 */
    uint8_t opacity;
} Surface;

/* The pattern at a point of a face that looks along an axis. `u` runs along x, or along z where x is that axis. `v`
 * runs up, or along z on a top. */
Surface look_surface(const Look *look, Axis face, int u, int v);

/* An entity is drawn in some cells, such as a villager's two: how many, where each is, and its part of the entity. */
uint32_t look_cells_of(const Entity *entity);
Point look_cell_of(const Entity *entity, uint32_t index);
Look look_of_entity(const Entity *entity, uint32_t index, unsigned turns);

#endif
