#include "backends/minecraft/render/sprite.h"

#include <math.h>

/* Where a line of sight first meets a block. */
typedef struct Hit {
    bool found;
    Axis face;
    double depth, at[AXIS_COUNT];
} Hit;

/* Moving this way changes nothing on the screen. */
static const double towards_viewer[AXIS_COUNT] = {1, 2.0 * SPRITE_DOWN / SPRITE_UP, 1};

static void try_box(const Box *box, const double start[AXIS_COUNT], Hit *hit) {
    double enters = -INFINITY;
    double leaves = INFINITY;
    Axis face = AXIS_Y;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        enters = fmax(enters, (box->low[axis] - start[axis]) / towards_viewer[axis]);
        double exit = (box->high[axis] - start[axis]) / towards_viewer[axis];
        if (exit < leaves) {
            leaves = exit;
            face = axis;
        }
    }
    if (leaves <= enters || (hit->found && leaves <= hit->depth))
        return;
    *hit = (Hit){.found = true, .face = face, .depth = leaves};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        hit->at[axis] = start[axis] + leaves * towards_viewer[axis];
}

/* Aims a little off the pixel's middle, which could lie exactly on an edge and so belong to two faces. */
static Hit cast(const Look *look, int column, int row, int q) {
    double across = ((column + 0.5) / q - SPRITE_ACROSS) / SPRITE_ACROSS * BLOCK_UNITS;
    double down = ((row + 0.49) / q - SPRITE_UP) / SPRITE_DOWN * BLOCK_UNITS;
    double start[AXIS_COUNT] = {(down + across) / 2, 0, (down - across) / 2};
    Hit hit = {0};
    for (uint32_t i = 0; i < look->box_count; i++)
        try_box(&look->boxes[i], start, &hit);
    return hit;
}

/* From -1 to 1, and the same for the same arguments. */
static double noise(int a, int b) {
    uint32_t mixed = ((uint32_t)a * 73856093U ^ (uint32_t)b * 19349663U) * 2654435761U + 12345U;
    mixed = (mixed ^ mixed >> 15) * 2246822519U;
    return (mixed >> 24) / 127.5 - 1;
}

static bool is_rim(int u, int v) {
    return u == 0 || v == 0 || u == BLOCK_UNITS - 1 || v == BLOCK_UNITS - 1;
}

static double bark_tone(Axis grain, Axis face, int u, int v) {
    if (grain == face)
        return is_rim(u, v) ? 0.7 : 1.2 - 0.14 * (MAX(abs(2 * u - 15), abs(2 * v - 15)) / 4 & 1);
    bool runs_along_u = grain == AXIS_X || (grain == AXIS_Z && face == AXIS_X);
    return 0.72 + 0.12 * noise(runs_along_u ? v / 2 : u / 2, 3);
}

/* How light the pattern is at a point of a face, around 1. On the sides, `v` runs up. */
static double tone(const Look *look, Axis face, int u, int v) {
    int course = v / 4;
    int along = u + course % 2 * 4;
    switch (look->pattern) {
    case PATTERN_GRAIN: return 1 + 0.05 * noise(u / 2, v / 2);
    case PATTERN_RUBBLE: return 1 + 0.16 * noise((u + v / 3) / 3, v / 3);
    case PATTERN_PLANKS: return v % 4 == 0 ? 0.84 : 1 + 0.05 * noise(course, 1);
    case PATTERN_BRICKS: return v % 4 == 0 || along % 8 == 0 ? 0.78 : 1 + 0.06 * noise(along / 8 % 2, course);
    case PATTERN_BARK: return bark_tone(look->grain, face, u, v);
    case PATTERN_GLASS: return is_rim(u, v) || (abs(u - v) <= 1 && u > 4 && u < 11) ? 1.35 : 1;
    case PATTERN_SMOOTH:
    case PATTERN_BARS: break;
    }
    return is_rim(u, v) ? 0.95 : 1;
}

static uint8_t opacity(const Look *look, double lightness, int u, int v) {
    if (look->pattern == PATTERN_GLASS)
        return lightness > 1 ? 235 : 120;
    return look->pattern == PATTERN_BARS && u % 5 > 1 && v % 15 != 0 ? 0 : UINT8_MAX;
}

static int unit_of(double position) {
    return (int)fmin(fmax(position, 0), BLOCK_UNITS - 1);
}

static Texel shade(const Look *look, const Hit *hit) {
    static const double daylight[AXIS_COUNT] = {0.68, 1.12, 0.9};
    int u = unit_of(hit->at[hit->face == AXIS_X ? AXIS_Z : AXIS_X]);
    int v = unit_of(hit->at[hit->face == AXIS_Y ? AXIS_Z : AXIS_Y]);
    double lightness = tone(look, hit->face, u, v);
    Texel texel = {.alpha = opacity(look, lightness, u, v), .face = hit->face};
    for (int channel = 0; channel < 3; channel++) {
        double level = (look->colour >> (16 - 8 * channel) & 0xFF) * lightness * daylight[hit->face];
        texel.colour[channel] = (uint8_t)fmin(level, UINT8_MAX);
    }
    return texel;
}

const Texel *sprite_draw(Arena *arena, const Look *look, int q) {
    Texel *texels = NEW_ARRAY(arena, Texel, (size_t)SPRITE_WIDTH * SPRITE_HEIGHT * q * q);
    for (int row = 0; row < SPRITE_HEIGHT * q; row++) {
        for (int column = 0; column < SPRITE_WIDTH * q; column++) {
            Hit hit = cast(look, column, row, q);
            if (hit.found)
                texels[row * SPRITE_WIDTH * q + column] = shade(look, &hit);
        }
    }
    return texels;
}
