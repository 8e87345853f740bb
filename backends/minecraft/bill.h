/* The blocks and entities that it takes to build something by hand. */
#ifndef BACKENDS_MINECRAFT_BILL_H
#define BACKENDS_MINECRAFT_BILL_H

#include "ir/voxels/scope.h"

typedef struct BillLine {
    Str id;                 /* with its namespace; all states of a block count together */
    uint64_t count;         /* the two halves of a door, a bed or a tall plant count as one */
    uint64_t second_halves; /* how many cells hold an upper half, or the head of a bed */
    uint32_t stack_size;
} BillLine;

typedef VEC(BillLine) Bill;

/* The most used first. A cell that two walkways of a site share counts once, unless the sites are too large to merge.
 */
Bill bill_of(Arena *arena, const Scenes *scenes);

#endif
