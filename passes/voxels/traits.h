/* How a block behaves towards its neighbours, worked out once for each block. */
#ifndef PASSES_VOXELS_TRAITS_H
#define PASSES_VOXELS_TRAITS_H

#include "passes/voxels/states.h"

typedef enum BlockFamily {
    FAMILY_OTHER,
    FAMILY_AIR,
    FAMILY_WATER,
    FAMILY_LAVA,
    FAMILY_PANE, /* and bars */
    FAMILY_FENCE,
    FAMILY_WALL,
    FAMILY_GATE,
    FAMILY_CHEST,
    FAMILY_DUST,
    FAMILY_LEAVES,
} BlockFamily;

/* What a block needs of the cell on its `support` side. */
typedef enum SupportKind {
    NEEDS_NOTHING,
    NEEDS_ATTACHMENT, /* a sturdy face to hang on */
    NEEDS_STURDY,     /* one to stand on */
    NEEDS_CENTRE,     /* that, or the end of a post */
    NEEDS_ANY_BLOCK,  /* or it falls */
} SupportKind;

enum { ALL_FACES = (1 << NO_FACE) - 1, COVERS_POST = 1 };

typedef struct BlockTraits {
    BlockFamily family;
    Face facing;    /* or NO_FACE */
    uint8_t sturdy; /* a bit for each Face that its shape covers whole */
    uint8_t centre; /* the same for those that can carry a torch */
    uint8_t covers; /* COVERS_POST, and a bit for each side of a wall that its underside covers */
    uint8_t powers; /* the sides from which dust joins it */
    SupportKind need;
    Face support;
    bool repels;      /* nothing joins its faces, sturdy or not */
    bool raises_post; /* of a wall under it */
    bool passable;

    /* Towards redstone. */
    uint8_t emits;    /* a bit for each Face through which it can give power */
    Face drives;      /* the side on which it then powers a conductor strongly, or NO_FACE */
    bool conducts;    /* it passes power on */
    bool reacts;      /* it does something when it is powered */
    bool hears_above; /* on Java, also when the cell above it is */

    bool waterlogged, can_hold_water;
} BlockTraits;

NEVER_NULL const BlockTraits *block_traits(VoxelLowering *lowering, const GameBlock *block);

static inline bool traits_sturdy(const BlockTraits *traits, Face face) {
    return traits->sturdy >> face & 1;
}

#endif
