/* Building and searching trees of tags. No text is copied. */
#ifndef IR_VOXELS_TREE_H
#define IR_VOXELS_TREE_H

#include "ir/voxels/tag.h"

/* The children of a compound or a list, while they are being added. Those of a list have the name "". */
typedef struct TagTree {
    Arena *arena;
    NbtTags tags;
} TagTree;

void tree_integer(TagTree *tree, NbtType type, const char *name, int64_t value);
void tree_float(TagTree *tree, const char *name, double value);
void tree_string(TagTree *tree, const char *name, Str text);
void tree_branch(TagTree *tree, NbtType type, const char *name, NbtTags children);

/* The children of a compound or a list that has just that one branch. */
NbtTags tree_around(Arena *arena, NbtType type, const char *name, NbtTags children);

/* Each of `tags` replaces the tag of its name, or follows the others. */
void tree_override(TagTree *tree, NbtTags tags);

/* NULL if there is none of that name. */
const NbtTag *tree_find(NbtTags tags, const char *name);

/* The value of a tag; 0 or empty if it is absent, or of another kind. */
int64_t tree_get_integer(NbtTags tags, const char *name);
Str tree_get_string(NbtTags tags, const char *name);
NbtTags tree_get_children(NbtTags tags, const char *name);

#endif
