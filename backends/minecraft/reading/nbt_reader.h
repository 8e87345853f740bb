/* Reading Named Binary Tags; ../encoding/nbt.h has the layout. The bytes are checked once and then read in place, so a
 * file of millions of tags takes no more memory than its bytes. */
#ifndef BACKENDS_MINECRAFT_READING_NBT_READER_H
#define BACKENDS_MINECRAFT_READING_NBT_READER_H

#include "ir/voxels/tag.h"

enum { NBT_DEPTH_LIMIT = 512 }; /* the game's own */

/* A tag's payload. One that is absent has the type NBT_END, and every function takes it as empty. */
typedef struct NbtValue {
    NbtType type;
    bool little_endian;
    const uint8_t *at, *end; /* `end` is that of the file */
} NbtValue;

/* Finds the root compound of a file, which may be in gzip. Gives NULL, or what is wrong: it is damaged, too deep, or
 * has more than `limit` bytes once unpacked. The root points into `bytes` or the arena. */
const char *nbt_parse(Arena *arena, Str bytes, bool little_endian, size_t limit, NbtValue *root);

/* A compound's tag of that name. */
NbtValue nbt_child(NbtValue compound, const char *name);

/* `otherwise` if it is none of the four integers. */
int64_t nbt_as_integer(NbtValue value, int64_t otherwise);

/* The bytes as they are in the file; empty if it is no string. */
Str nbt_as_text(NbtValue value);

/* How many elements a list or an array has; 0 for anything else. */
uint32_t nbt_length(NbtValue value);

/* Walks the tags of a compound, or the elements of a list or an array:
 *
 *     for (NbtCursor it = nbt_children(list); nbt_next(&it);)
 *         use(it.name, it.value); */
typedef struct NbtCursor {
    Str name;
    NbtValue value;
    bool in_compound, started;
    uint32_t left;
} NbtCursor;

NbtCursor nbt_children(NbtValue value);
bool nbt_next(NbtCursor *cursor);

#endif
