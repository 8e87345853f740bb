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

#endif
