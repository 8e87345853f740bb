/* The kinds of structure file, and writing a scene as one of them. */
#ifndef BACKENDS_MINECRAFT_FORMATS_FORMATS_H
#define BACKENDS_MINECRAFT_FORMATS_FORMATS_H

#include "ir/voxels/scope.h"
#include "support/sink.h"
#include "support/tables/minecraft/editions.h"

/* What one file holds. */
typedef struct Contents {
    const GameTarget *target;
    const Scene *scene;
    const Structure *whole; /* the scene merged; NULL for a format that has regions */
} Contents;

typedef struct StructureFormat {
    const char *name; /* also the ending of its files */
    Edition edition;
    bool compressed;
    bool has_regions; /* it keeps a scene's scopes apart, and names them */
    int64_t longest_side;
    void (*write)(const Contents *contents, Sink *out); /* the NBT; if `compressed`, `out` is gzip_open's */
} StructureFormat;

extern const StructureFormat format_java, format_bedrock, format_sponge, format_litematic;

/* The width of each cell of a `.litematic` region. */
unsigned litematic_index_bits(uint32_t palette_size);

/* NULL if there is none of that name. */
const StructureFormat *format_named(const char *name);

/* What the game itself loads. */
const StructureFormat *format_native(Edition edition);

/* Writes a whole file. The same contents always give the same bytes. `scratch` may be freed afterwards. */
void format_write(Arena *scratch, const StructureFormat *format, const Contents *contents, Sink *out);

#endif
