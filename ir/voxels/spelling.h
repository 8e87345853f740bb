/* Where the targets differ in what they call a block. Sources and the voxel IR use Java's names and states, whatever
 * the edition; block_get translates each block for a Bedrock target once, with these functions. */
#ifndef IR_VOXELS_SPELLING_H
#define IR_VOXELS_SPELLING_H

#include "ir/voxels/block.h"

/* The name to build with: `chain` and `iron_chain` each give the one that the target has, and any other itself. */
Str spelling_name(const GameTarget *target, Str name);

/* Whether the target can write a block of this name, which is Java's or, on Bedrock, may be Bedrock's own. */
bool spelling_is_known(const GameTarget *target, Str name);

/* Turns one of the target's own ids, as a raw block has it, into the name to build with. Where the id holds a state, as
 * Bedrock's `powered_repeater` does, that is added to `states`. Where it stands for several Java blocks, as `torch`
 * does, one is taken that has all of `states`. The id must be one that `blocks_has`. */
Str spelling_of_own_id(Arena *arena, const GameTarget *target, Str id, BlockStates *states);

/* What Java now calls a block that it renamed before the oldest target, such as `grass`; or NULL. */
const char *spelling_present_name(Str name);

typedef VEC(const char *) Aliases;

/* The target's own names for a block that it has no id of this spelling for. */
Aliases spelling_aliases(Arena *arena, const GameTarget *target, Str name);

typedef enum BedrockType { BEDROCK_BYTE, BEDROCK_INT, BEDROCK_STRING } BedrockType;

typedef struct BedrockState {
    Str name;
    BedrockType type;
    Str value; /* a number is in decimal */
} BedrockState;

/* A palette entry of a `.mcstructure`. */
typedef struct BedrockBlock {
    Str id;
    VEC(BedrockState) states;       /* in name order */
    bool complete;                  /* they are all that the id has */
    bool holds_water;               /* the second layer has water in its cells */
    const BlockState *dropped;      /* a state whose loss shows in the game; or NULL */
    const BlockState *dropped_join; /* the same of one that neighbours decide, which matters only if written */
    const BlockState *unmapped;     /* the first state that cannot be translated; or NULL */
} BedrockBlock;

/* A block on a Bedrock target. With `all_states` it gets every state, from Java's defaults where it writes none;
 * otherwise only those that follow from what it writes. The result points into `states`. */
BedrockBlock spelling_for_bedrock(Arena *arena, const GameTarget *target, Str name, BlockStates states,
                                  bool all_states);

/* The way back: the block of `set`, which is for a Bedrock target, that is nearest to a palette entry. Of several that
 * are as near, it is the one that writes the fewest states. NULL if the target has no such id. */
const GameBlock *spelling_from_bedrock(BlockSet *set, const BedrockBlock *entry);

#endif
