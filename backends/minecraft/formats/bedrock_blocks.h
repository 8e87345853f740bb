/* Bedrock keeps in a block entity some of what Java has in a block's name or states: the colour of a bed or a banner,
 * the plant in a pot, the turn of a head, the pitch of a note block and the other half of a chest. */
#ifndef BACKENDS_MINECRAFT_FORMATS_BEDROCK_BLOCKS_H
#define BACKENDS_MINECRAFT_FORMATS_BEDROCK_BLOCKS_H

#include "ir/voxels/spelling.h"
#include "ir/voxels/structure.h"

/* `{name, states, version}`, as a palette has it. */
NbtTags bedrock_block_tags(Arena *arena, const BedrockBlock *block, const GameTarget *target);

/* Whether a block may need a block entity for that. */
bool bedrock_block_needs_entity(const GameBlock *block);

/* That of the block in a cell. Its id is empty if it needs none after all. */
BlockEntity bedrock_block_entity(Arena *arena, const GameTarget *target, const Structure *structure, Point at);

#endif
