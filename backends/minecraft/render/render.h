/* A shaded isometric picture of a structure. Colours and patterns are our own, chosen from a block's name; they are
 * meant to be recognised, not to match the game's textures. */
#ifndef BACKENDS_MINECRAFT_RENDER_RENDER_H
#define BACKENDS_MINECRAFT_RENDER_RENDER_H

#include "ir/voxels/structure.h"

enum { RENDER_PIXEL_LIMIT = 1 << 26, RENDER_SCALE_STEP = 8, RENDER_LARGEST_SCALE = 256 };

/* Where the viewer stands. Each is a quarter turn clockwise from the one before. */
typedef enum Corner { CORNER_SOUTH_EAST, CORNER_SOUTH_WEST, CORNER_NORTH_WEST, CORNER_NORTH_EAST } Corner;

typedef struct RenderOptions {
    Corner corner;
    int64_t top_row; /* rows above it are cut away */
    int scale;       /* a block's width in pixels, a multiple of RENDER_SCALE_STEP; 0 to suit the structure */
} RenderOptions;

/* Gives a PNG file on the arena. False if it would have too many pixels. */
bool render_png(Arena *arena, const Structure *structure, RenderOptions options, Str *png);

#endif
