/* Ray casting: each pixel takes its colour from the nearest box that its line of sight meets. */
#include "backends/minecraft/render/sprite.h"

#include <math.h>

/* Where a line of sight first meets a block. */
typedef struct Hit {
    const Box *box; /* NULL if it meets none */
    Axis face;
    double depth, at[AXIS_COUNT];
} Hit;

/* Moving this way changes nothing on the screen. */
static const double towards_viewer[AXIS_COUNT] = {1, 2.0 * SPRITE_DOWN / SPRITE_UP, 1};

/* The slab method: the line is in the box where it is between the two faces of every axis. It runs towards the viewer,
 * so what shows is the face through which it leaves. Of two boxes with a face in common, the later shows. */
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
    if (leaves <= enters || (hit->box && leaves < hit->depth))
        return;
    *hit = (Hit){.box = box, .face = face, .depth = leaves};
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

static int unit_of(double position) {
    return (int)fmin(fmax(position, 0), BLOCK_UNITS - 1);
}

static Texel shade(const Look *look, const Hit *hit) {
    static const double daylight[AXIS_COUNT] = {0.68, 1.12, 0.9};
    int u = unit_of(hit->at[hit->face == AXIS_X ? AXIS_Z : AXIS_X]);
    int v = unit_of(hit->at[hit->face == AXIS_Y ? AXIS_Z : AXIS_Y]);
    uint32_t colour = hit->box->colour ? hit->box->colour : look->colour;
    Surface surface = hit->box->colour ? (Surface){1, UINT8_MAX} : look_surface(look, hit->face, u, v);
    Texel texel = {.alpha = surface.opacity, .face = hit->face};
    for (int channel = 0; channel < 3; channel++) {
        double level = (colour >> (16 - 8 * channel) & 0xFF) * surface.lightness * daylight[hit->face];
        texel.colour[channel] = (uint8_t)fmin(level, UINT8_MAX);
    }
    return texel;
}

const Texel *sprite_draw(Arena *arena, const Look *look, int q) {
    Texel *texels = NEW_ARRAY(arena, Texel, (size_t)SPRITE_WIDTH * SPRITE_HEIGHT * q * q);
    for (int row = 0; row < SPRITE_HEIGHT * q; row++) {
        for (int column = 0; column < SPRITE_WIDTH * q; column++) {
            Hit hit = cast(look, column, row, q);
            if (hit.box)
                texels[row * SPRITE_WIDTH * q + column] = shade(look, &hit);
        }
    }
    return texels;
}
