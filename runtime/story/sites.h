/* Names for the places at which a story can be suspended, that outlive edits elsewhere in it.
 *
 * A site is an event or a call. It is described by what it is (a choice's options, a pool's name, a paragraph's text,
 * the function that is called), by the function that it is in, by the label above it and by the text last said above
 * it. It has four names, from the strictest to the loosest:
 *
 *     what, function, label, text    what, function, label    what, function, text    what, function
 *
 * Each name also says "the Nth of M like this". So when a twin of a site is added or removed, the name that cannot tell
 * them apart stops matching, and a save never resumes at the wrong twin by counting. */
#ifndef RUNTIME_STORY_SITES_H
#define RUNTIME_STORY_SITES_H

#include "runtime/vm/program.h"
#include "support/map.h"

enum { SITE_NAME_COUNT = 4 };

typedef struct SiteNames {
    uint64_t hashes[SITE_NAME_COUNT];
} SiteNames;

typedef struct Site {
    const Instruction *instruction;
    SiteNames names;
} Site;

typedef struct Sites {
    VEC(Site) all;
    Map by_instruction, by_name;
} Sites;

void sites_list(Arena *arena, const Program *program, Sites *sites);

/* The instruction must be an event or a call. */
SiteNames sites_name(const Sites *sites, const Instruction *instruction);

/* NULL if the place is gone. */
const Instruction *sites_find(const Sites *sites, SiteNames names);

/* How many of its routine's temporaries hold something that is needed to go on from a site. */
uint32_t site_live_temporaries(const Routine *routine, const Instruction *instruction);

/* The OPTION instruction of a CHOOSE that comes before `from`, which is the CHOOSE or another of them; or NULL. */
const Instruction *site_previous_option(const Routine *routine, const Instruction *from);

/* A hash of an option's id, or else of its label. */
uint64_t site_option_name(const Program *program, const Instruction *option);

#endif
