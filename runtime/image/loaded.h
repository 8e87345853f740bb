/* The inside of a CodexImage: the checked records, their linked code, and an index of their names. */
#ifndef RUNTIME_IMAGE_LOADED_H
#define RUNTIME_IMAGE_LOADED_H

#include "runtime/codexrt.h"
#include "runtime/vm/program.h"
#include "support/map.h"

struct CodexImage {
    Arena arena;
    Image image;
    Program program;
    Interner names;
    Map entries;                    /* (table, name's id) to the index in that table */
    uint32_t *next_variant;         /* by type: a chain from each written type through those generated from it */
    IndexList played;               /* the strings that name the stories of a world's scenes, each once */
    IndexList stages, interactions; /* the strings that name them, each once */
    Interner text_keys;
    Map texts; /* (locale, key's id) to the index among that locale's texts */
};

/* The entry of that name among the strings, property names, slot names, tags, symbols or types; or NO_INDEX. Only a
 * world's names are indexed. */
uint32_t loaded_find(const CodexImage *loaded, Table table, Str name);

/* The type generated from `base` at an axis value, both given as strings' indices; or NO_INDEX. */
uint32_t loaded_variant(const CodexImage *loaded, uint32_t base, uint32_t axis, uint32_t value);

/* Each gives NULL if there is none of that name, or if a name is NULL. */
const ImageType *loaded_type(const CodexImage *loaded, const char *name);
const ImageRecipe *loaded_recipe(const CodexImage *loaded, const char *product, const char *name);

/* `match` may be NO_INDEX, which matches everything. */
CodexMatch loaded_match(const CodexImage *loaded, uint32_t match);

/* `place` may be NO_INDEX. */
CodexPlace loaded_place(const CodexImage *loaded, uint32_t place);

/* What the engine relies on beyond image_load. NULL if all is well; otherwise what is wrong. */
const char *image_verify_world(Arena *arena, const Image *image);

#endif
