/* Whether a block that was built is the one that a stored file has. Both must be spelt for the same target. */
#ifndef BACKENDS_MINECRAFT_DECOMPILE_LIKENESS_H
#define BACKENDS_MINECRAFT_DECOMPILE_LIKENESS_H

#include "ir/voxels/block.h"
#include "support/map.h"

typedef enum Likeness { LIKENESS_OTHER_ID, LIKENESS_OTHER_STATES, LIKENESS_SAME } Likeness;

/* Start with the first three fields. It serves one set of stored blocks, and one of built blocks. */
typedef struct BlockJudge {
    Arena *arena;
    const GameTarget *target;
    bool lenient; /* on Java, a state that the built block does not write is not compared, unless it is `waterlogged` */
    Map verdicts;
} BlockJudge;

/* A state that is not written counts as its default. */
Likeness likeness_of(BlockJudge *judge, const GameBlock *stored, const GameBlock *built);

#endif
