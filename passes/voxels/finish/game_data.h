/* What the data of block entities (game_data.c) and of entities (entity_data.c) have in common. */
#ifndef PASSES_VOXELS_FINISH_GAME_DATA_H
#define PASSES_VOXELS_FINISH_GAME_DATA_H

#include "ir/voxels/tag.h"
#include "passes/voxels/geometry/painter.h"

static inline bool data_is_for_bedrock(const VoxelLowering *lowering) {
    return lowering->blocks.target->edition == EDITION_BEDROCK;
}

/* The lines of a member's key, joined by line feeds; and a text as the Java target wants it. */
Str data_joined_lines(VoxelLowering *lowering, const Member *member, ArgKey key);
Str data_java_text(VoxelLowering *lowering, Str text);

/* Lets the member's `nbt=` replace or follow the tags, and reports any string that is too long for a file. Its `id`
 * replaces `*id`. */
NbtTags data_finish(VoxelLowering *lowering, TagTree *data, const Member *member, Str *id);

/* The item that a key names. */
NbtTags data_of_item(VoxelLowering *lowering, const Member *member, ArgKey key, int64_t count);

/* `number` is its place among the structure's entities, from 1. */
Entity figure_entity(VoxelLowering *lowering, const Figure *figure, uint32_t number);

#endif
