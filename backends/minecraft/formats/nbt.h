/* Writing Minecraft's Named Binary Tags.
 *
 *     named tag   a type byte, a name, a payload
 *     string      a 16-bit length, then UTF-8, which for Java is its modified form
 *     list        the type of its elements, a 32-bit count, their payloads
 *     array       a 32-bit count, the numbers
 *     compound    named tags, then a zero byte */
#ifndef BACKENDS_MINECRAFT_FORMATS_NBT_H
#define BACKENDS_MINECRAFT_FORMATS_NBT_H

#include "backends/minecraft/structure.h"
#include "support/buf.h"

typedef enum NbtType {
    NBT_END = 0,
    NBT_BYTE = 1,
    NBT_SHORT = 2,
    NBT_INT = 3,
    NBT_LONG = 4,
    NBT_BYTE_ARRAY = 7,
    NBT_STRING = 8,
    NBT_LIST = 9,
    NBT_COMPOUND = 10,
    NBT_INT_ARRAY = 11,
    NBT_LONG_ARRAY = 12,
} NbtType;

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

/* A list of three ints. */
void nbt_triple(Nbt nbt, const char *name, Point point);

/* A list of `{Name, Properties}`, as Java's structures and Litematica have it. */
void nbt_java_palette(Nbt nbt, const char *name, const Structure *structure);

#endif
