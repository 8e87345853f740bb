/* Where Bedrock differs from Java. Sources use Java's names and states, and these translate them. */
#ifndef IR_VOXELS_SPELLING_H
#define IR_VOXELS_SPELLING_H

#include "ir/voxels/block.h"
#include "support/tables/editions.h"

typedef struct Spelling {
    Str id;
    BlockState variant; /* the state that tells it from the others of that id; or without a name */
} Spelling;

/* What the target calls a block. A name that needs no translation, or is not Java's, comes back as it is. */
Spelling spelling_for(const GameTarget *target, Str name);

/* The id under which the target's table lists a block that is spelt for it. Bedrock has one for all cauldrons. */
Str spelling_listed_id(const GameTarget *target, Str id);

typedef VEC(const char *) Aliases;

/* The target's own names for a block that it has no id of this spelling for. */
Aliases spelling_aliases(Arena *arena, const GameTarget *target, Str name);

typedef enum BedrockType { BEDROCK_BYTE, BEDROCK_INT, BEDROCK_STRING } BedrockType;

typedef struct BedrockState {
    const char *name;
    BedrockType type;
    int32_t number;
    Str text;
} BedrockState;

enum { BEDROCK_MOST_STATES = 6 };

/* A palette entry of a `.mcstructure`. */
typedef struct BedrockBlock {
    Str id;
    BedrockState states[BEDROCK_MOST_STATES]; /* in name order */
    uint32_t state_count;
    const BlockState *dropped;  /* a state whose loss shows in the game; or NULL */
    const BlockState *unmapped; /* the first state that cannot be translated; or NULL */
} BedrockBlock;

BedrockBlock spelling_bedrock_block(const GameBlock *block);

#endif
