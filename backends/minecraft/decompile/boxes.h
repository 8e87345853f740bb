/* Covering the cells of a structure with few boxes of equal cells, and few series of equal boxes. */
#ifndef BACKENDS_MINECRAFT_DECOMPILE_BOXES_H
#define BACKENDS_MINECRAFT_DECOMPILE_BOXES_H

#include "ir/voxels/structure.h"

/* `count` boxes of one size and value, each a `step` on from the one before. */
typedef struct BoxSeries {
    uint32_t value, count;
    Point from, size, step;
} BoxSeries;

typedef VEC(BoxSeries) BoxCover;

/* `values` has one for each cell of `shape`, 0 where it is empty, and is left all 0. The series are in the order of
 * their first cells. */
BoxCover box_cover_of(Arena *arena, const Structure *shape, uint32_t *values);

#endif
