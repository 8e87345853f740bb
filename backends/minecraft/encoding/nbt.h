/* Writing Minecraft's Named Binary Tags.
 *
 *     named tag   a type byte, a name, a payload
 *     string      a 16-bit length, then UTF-8, which for Java is its modified form
 *     list        the type of its elements, a 32-bit count, their payloads
 *     array       a 32-bit count, the numbers
 *     compound    named tags, then a zero byte */
#ifndef BACKENDS_MINECRAFT_ENCODING_NBT_H
#define BACKENDS_MINECRAFT_ENCODING_NBT_H

#include "ir/voxels/structure.h"
#include "support/buf.h"

typedef struct Nbt {
    Buf *out;
    bool little_endian; /* Bedrock's order */
} Nbt;

/* The parts of a tag. Text past the 65,535 bytes that a string can hold is left out. */
void nbt_tag(Nbt nbt, NbtType type, Str name);
void nbt_number(Nbt nbt, uint64_t value, size_t width);
void nbt_list_start(Nbt nbt, NbtType element, size_t count);

/* Named tags. `type` is one of the four integers. A list's payloads follow it, and a compound's tags and nbt_close. */
void nbt_integer(Nbt nbt, NbtType type, const char *name, int64_t value);
void nbt_string(Nbt nbt, const char *name, Str text);
void nbt_list(Nbt nbt, const char *name, NbtType element, size_t count);
void nbt_open(Nbt nbt, const char *name);
void nbt_close(Nbt nbt);

/* Each of the tags, with its name. */
void nbt_tags(Nbt nbt, NbtTags tags);

/* An entity's position, as a list of NBT_FLOAT or of NBT_DOUBLE. */
void nbt_position(Nbt nbt, const char *name, NbtType type, const Entity *entity);

/* A list of compounds, each with an entity's id, `Pos` and data. */
void nbt_entities(Nbt nbt, const char *name, const char *id_key, NbtType position_type, const Structure *structure);

/* The tags of a block entity, with `x`, `y` and `z`. */
void nbt_block_entity(Nbt nbt, const BlockEntity *entity);

/* A list of three ints. */
void nbt_triple(Nbt nbt, const char *name, Point point);

/* A list of java_block_tags. */
void nbt_java_palette(Nbt nbt, const char *name, const Structure *structure, bool short_keys);

#endif
