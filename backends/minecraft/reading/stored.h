/* Reading the files that the game and other tools store: structures in all four formats, and a world's `level.dat`.
 * Any bytes are safe to give. A function that returns text gives NULL, or what is wrong, as a clause: "it is empty". */
#ifndef BACKENDS_MINECRAFT_READING_STORED_H
#define BACKENDS_MINECRAFT_READING_STORED_H

#include "backends/minecraft/formats/formats.h"

enum {
    STORED_SIZE_LIMIT = LOWER_WHEN_FUZZED(256 << 20), /* bytes, once unpacked */
    STORED_CELL_LIMIT = LOWER_WHEN_FUZZED(1 << 26),   /* in all regions */
    STORED_REGION_LIMIT = 4096,
    LEVEL_SIZE_LIMIT = LOWER_WHEN_FUZZED(256 << 20) / 8,
};

/* What a file has, that the regions read from it do not. */
typedef enum StoredLoss {
    LOSS_BLOCK_ENTITIES,
    LOSS_ENTITIES,
    LOSS_VOIDS,
    LOSS_PALETTES, /* all but the first */
    LOSS_WATER,    /* Bedrock's second layer, where the block cannot be waterlogged */
    LOSS_COUNT,
} StoredLoss;

typedef struct StoredRegion {
    Str name;     /* empty unless the format names them */
    Point origin; /* its low corner */
    Structure structure;
} StoredRegion;

typedef struct StoredFile {
    const GameTarget *stamp; /* the oldest target that is not older than the file */
    BlockSet blocks;         /* spelt for the stamp. All kinds of air, and voids, are plain air */
    VEC(StoredRegion) regions;
    bool lost[LOSS_COUNT];
    VEC(Str) inexact; /* the ids that have a state which the stamp cannot build, and which is left out; each once */
} StoredFile;

/* The format that a path's ending names, in any case; or NULL. */
const StructureFormat *stored_format_of(const char *path);

/* The result is on the arena, and points into `bytes`. */
const char *stored_read(Arena *arena, const StructureFormat *format, Str bytes, StoredFile *file);

/* A block that the stamp lacks keeps the namespace in its id. */
static inline bool stored_is_unknown(const GameBlock *block) {
    return memchr(block->id.data, ':', block->id.length) != NULL;
}

/* Checks a Java `.nbt` structure of any version, without knowing its blocks, and finds its DataVersion. */
const char *stored_structure_version(Arena *arena, Str bytes, int32_t *version);

/* Finds the DataVersion of a Java world, from its `level.dat`. */
const char *stored_world_version(Arena *arena, Str bytes, int32_t *version);

/* Whether a `level.dat` is Bedrock's. */
bool stored_world_is_bedrock(Str bytes);

#endif
