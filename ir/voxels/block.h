/* A block as it stands in a palette: an id and the states that were given for it. */
#ifndef IR_VOXELS_BLOCK_H
#define IR_VOXELS_BLOCK_H

#include "ir/voxels/tag.h"
#include "support/intern.h"
#include "support/tables/minecraft/blocks.h"
#include "support/vec.h"

#define BLOCK_NAMESPACE "minecraft:"

typedef struct BlockState {
    Str name, value;
} BlockState;

typedef VEC(BlockState) BlockStates;

/* Two blocks of one BlockSet are equal exactly when they are the same pointer. */
typedef struct GameBlock {
    uint32_t number; /* dense in its set */
    Str id;          /* without the namespace; Java's whatever the edition, unless the source gave one of Bedrock's */
    BlockStates states; /* in name order; in Java's terms whatever the edition */
    Name text;          /* `minecraft:oak_log[axis=x]`: the id as the edition spells it, and those states */
    const struct BedrockBlock *bedrock; /* what a Bedrock target writes for it (spelling.h); NULL on Java */
} GameBlock;

/* Start with `BlockSet set = {.arena = arena};`, and to have blocks spelt for Bedrock, the next two fields. */
typedef struct BlockSet {
    Arena *arena;
    const GameTarget *target; /* may be NULL */
    bool all_states;          /* a block gets all its Bedrock states, as the later rules want */
    Interner texts;           /* in Java's terms; their ids are the blocks' numbers */
    Interner spelt_texts;
    VEC(const GameBlock *) blocks;
} BlockSet;

/* The states may be in any order. They and the id are copied, with their text. */
NEVER_NULL const GameBlock *block_get(BlockSet *set, Str id, const BlockState *states, uint32_t count);

/* The palette's order: by id as the edition spells it, then by each state's name and value. */
int block_compare(const GameBlock *a, const GameBlock *b);

/* The value of a state; empty if it is not written. */
Str states_value(BlockStates states, Str name);

static inline Str block_state(const GameBlock *block, const char *name) {
    return states_value(block->states, str_from(name));
}

/* A state as the game reads it: what the block writes, or else the target's default. Empty if it has no such state. */
Str block_value(const GameTarget *target, const GameBlock *block, Str name);

/* Finds a property of the blocks of an id. False if they have none of that name. */
bool block_property(const GameTarget *target, Str id, Str name, BlockProperty *property);

/* A block's states, to be changed and passed to block_get. The second replaces a state of that name, or adds one. */
BlockStates states_copy(Arena *arena, BlockStates states);
void states_set(Arena *arena, BlockStates *states, BlockState state);

/* Takes the first state off a text such as `facing=north,half=top`. */
static inline BlockState states_cut(Str *text) {
    Str value = str_cut(text, ','), name = str_cut(&value, '=');
    return (BlockState){name, value};
}

/* An entry of a Java palette: `{Name, Properties}`, or with `short_keys` `{id, properties}`. */
NbtTags java_block_tags(Arena *arena, const GameBlock *block, bool short_keys);

/* Whether a Java target has the short keys, which came with 26.3. */
static inline bool java_has_short_keys(const GameTarget *target) {
    return target->number >= 5023;
}

/* `minecraft:oak_log`, as the edition spells it, and `axis=x`. */
Str block_full_id(const GameBlock *block);
Str block_states_text(const GameBlock *block);

#endif
