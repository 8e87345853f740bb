/* The data of an entity or a block entity, as a tree of the game's Named Binary Tags. */
#ifndef IR_VOXELS_TAG_H
#define IR_VOXELS_TAG_H

#include "support/str.h"
#include "support/vec.h"

/* The numbers are those of the files. */
typedef enum NbtType {
    NBT_END = 0,
    NBT_BYTE = 1,
    NBT_SHORT = 2,
    NBT_INT = 3,
    NBT_LONG = 4,
    NBT_FLOAT = 5,
    NBT_DOUBLE = 6,
    NBT_BYTE_ARRAY = 7,
    NBT_STRING = 8,
    NBT_LIST = 9,
    NBT_COMPOUND = 10,
    NBT_INT_ARRAY = 11,
    NBT_LONG_ARRAY = 12,
} NbtType;

typedef struct NbtTags {
    struct NbtTag *items;
    uint32_t count, capacity;
} NbtTags;

typedef struct NbtTag {
    NbtType type;
    Str name; /* empty in a list or an array */
    union {
        int64_t integer;
        double real;
        Str text;
        NbtTags children; /* of a compound; or of a list or an array, where all have one type */
    };
} NbtTag;

/* The children of a compound or a list, while they are being added. Those of a list have the name "". No text is
 * copied. */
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

#endif
