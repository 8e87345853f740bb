/* One block, drawn once and then copied to every cell that holds it.
 *
 * The viewer is towards +x, +y and +z. With a block `4q` pixels from its middle to its side, a step along x goes 4q
 * right and 2q down, a step along z 4q left and 2q down, and a step along y 5q up. */
#ifndef BACKENDS_MINECRAFT_RENDER_SPRITE_H
#define BACKENDS_MINECRAFT_RENDER_SPRITE_H

#include "backends/minecraft/render/look.h"

/* In units of q. A sprite's top left is SPRITE_ACROSS left of, and SPRITE_UP above, its cell's lowest corner. */
enum { SPRITE_ACROSS = 4, SPRITE_DOWN = 2, SPRITE_UP = 5, SPRITE_WIDTH = 8, SPRITE_HEIGHT = 9 };

typedef struct Texel {
    uint8_t colour[3], alpha;
    uint8_t face; /* the Axis that it faces along */
} Texel;

/* Row by row. */
NEVER_NULL const Texel *sprite_draw(Arena *arena, const Look *look, int q);

#endif
