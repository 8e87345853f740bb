/* Building the data of entities and block entities. */
#ifndef PASSES_VOXELS_FINISH_TAGS_H
#define PASSES_VOXELS_FINISH_TAGS_H

#include "passes/voxels/geometry/painter.h"

/* A compound or list that is being filled. In a list, names are "". */
typedef struct TagList {
    VoxelLowering *lowering;
    NbtTags tags;
} TagList;

static inline void tags_add(TagList *list, NbtTag tag) {
    VEC_PUSH(list->lowering->arena, &list->tags, tag);
}

static inline void tags_integer(TagList *list, NbtType type, const char *name, int64_t value) {
    tags_add(list, (NbtTag){type, str_from(name), {.integer = value}});
}

static inline void tags_float(TagList *list, const char *name, double value) {
    tags_add(list, (NbtTag){NBT_FLOAT, str_from(name), {.real = value}});
}

static inline void tags_string(TagList *list, const char *name, const char *value) {
    tags_add(list, (NbtTag){NBT_STRING, str_from(name), {.text = str_from(value)}});
}

static inline void tags_nest(TagList *list, NbtType type, const char *name, TagList inner) {
    tags_add(list, (NbtTag){type, str_from(name), {.children = inner.tags}});
}

/* A compound or list of one tag, to be nested. */
static inline TagList tags_around(NbtType type, const char *name, TagList inner) {
    TagList outer = {.lowering = inner.lowering};
    tags_nest(&outer, type, name, inner);
    return outer;
}

static inline bool tags_for_bedrock(const VoxelLowering *lowering) {
    return lowering->blocks.target->edition == EDITION_BEDROCK;
}

/* game_data.c. The lines of a member's key, joined by line feeds; and a text as the Java target wants it. */
const char *tags_joined_lines(VoxelLowering *lowering, const Member *member, ArgKey key);
const char *tags_java_text(VoxelLowering *lowering, const char *text);

/* Lets the member's `nbt=` replace or follow the tags, and reports any string that is too long for a file. Its `id`
 * replaces `*id`. */
NbtTags tags_finish(TagList *list, const Member *member, Str *id);

/* entity_data.c */
TagList tags_of_item(VoxelLowering *lowering, const Member *member, ArgKey key, int64_t count);
Entity figure_entity(VoxelLowering *lowering, const Figure *figure, uint32_t number);

#endif
