/* The names that snapshots of version 1 have for the places where a story can stop.
 *
 * A site is an event or a call. It is described by what it is (a choice's options, a pool's name, a paragraph's text,
 * the function that is called), by the function that it is in, by the label above it and by the text last said above
 * it. It has four names, each of which also says "the Nth of M like this". The hashes were taken from the bytecode of
 * version 1. For an image of that version they still are, and a later one has them in its resume points. */
#ifndef RUNTIME_STORY_SAVES_SITES_H
#define RUNTIME_STORY_SAVES_SITES_H

#include "runtime/story/saves/saved.h"

/* What goes into a name besides the site itself and its function. */
typedef enum SiteNameKind { BY_LABEL_AND_TEXT, BY_LABEL, BY_TEXT, BY_ITSELF, SITE_NAME_COUNT } SiteNameKind;

typedef struct SiteNames {
    uint64_t hashes[SITE_NAME_COUNT];
} SiteNames;

typedef struct StorySite {
    const Routine *routine;
    const Instruction *instruction;
    const ImagePoint *point; /* NULL in an image of version 1 */
    uint32_t temporary_count;
    bool follows_text; /* the text above it leads straight to it, and so belongs to the same scene */
    uint64_t identity; /* the same for its twins */
    SiteNames names;
    bool is_unique[SITE_NAME_COUNT]; /* it is the first of one */
} StorySite;

typedef struct StorySites {
    VEC(StorySite) all;
    Map by_instruction, by_name; /* to indices */
} StorySites;

StorySites story_sites_list(Arena *arena, const Program *program);

typedef struct NamedOption {
    const Instruction *instruction;
    uint64_t name;
} NamedOption;

typedef VEC(NamedOption) NamedOptions;

/* All the options of a choice, the last first. Each is named by its id or else its label, and twins by counting. */
NamedOptions story_sites_name_options(Arena *arena, const Program *program, const Instruction *choose);

#endif
