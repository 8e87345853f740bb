/* What the readers of the formats share. Functions that return text give NULL, or what is wrong. */
#ifndef BACKENDS_MINECRAFT_READING_READER_H
#define BACKENDS_MINECRAFT_READING_READER_H

#include "backends/minecraft/reading/nbt_reader.h"
#include "backends/minecraft/reading/stored.h"

typedef struct StoredReader {
    Arena *arena;
    StoredFile *file;
    int64_t version; /* the file's own */
    double cells;    /* in the regions so far */
    Interner inexact;

    /* Of the region being read. */
    Structure *structure;
    Map indices;                    /* where each block is in the structure's palette */
    VEC(const GameBlock *) entries; /* the file's own palette; NULL for a void */
} StoredReader;

/* Sets the stamp from a DataVersion or a block version. */
const char *reader_set_stamp(StoredReader *reader, Edition edition, int64_t version);

/* Starts a region, all air and with no entries. */
const char *reader_add_region(StoredReader *reader, Str name, Point origin, Point size);

/* Adds the next entry of the region's palette. */
const char *reader_add_entry(StoredReader *reader, const GameBlock *block);

/* Fills a cell with an entry, by its place in the file's palette; or with a block. */
const char *reader_put_entry(StoredReader *reader, size_t cell, int64_t entry);
const char *reader_put(StoredReader *reader, size_t cell, const GameBlock *block);

/* What is wrong with a palette past the limit. */
const char *reader_too_many_blocks(const StoredReader *reader);

void reader_note_inexact(StoredReader *reader, Str id);

/* Stands for a block that the stamp lacks. */
const GameBlock *reader_unknown_block(StoredReader *reader, Str id);

/* Removes `minecraft:`. */
Str reader_bare_id(Str id);

/* A list or an array of three integers. False if it is not. */
bool reader_triple(NbtValue list, Point *point);

const char *read_java_structure(StoredReader *reader, NbtValue root);
const char *read_sponge_schematic(StoredReader *reader, NbtValue root);
const char *read_litematic(StoredReader *reader, NbtValue root);
const char *read_bedrock_structure(StoredReader *reader, NbtValue root);

#endif
