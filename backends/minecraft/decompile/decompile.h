/* From a stored structure to a Cairn source of raw blocks that builds it again.
 *
 * The source is shorter without the states that joining works out, and this module does not know how joining goes. So
 * it leaves them all out; the caller builds that draft; and the cells that came out wrong get their states back. */
#ifndef BACKENDS_MINECRAFT_DECOMPILE_DECOMPILE_H
#define BACKENDS_MINECRAFT_DECOMPILE_DECOMPILE_H

#include "backends/minecraft/reading/stored.h"

/* One struct or def. */
typedef struct DraftBody {
    const char *name, *site; /* no site for a struct */
    Point origin;
    Structure structure;
    bool *pinned; /* the cells that write their joins */
} DraftBody;

typedef struct Draft {
    Arena *arena;
    StoredFile *file;
    VEC(DraftBody) bodies;
} Draft;

/* The names that a source gives the file's regions. `stem` names one that has none. */
const char **draft_region_names(Arena *arena, const StoredFile *file, Str stem);

/* Blocks that the stamp lacks become air. A file of nothing but air has no bodies. */
Draft draft_of(Arena *arena, StoredFile *file, Str stem);

/* Adds the source. It stops soon after SOURCE_SIZE_LIMIT bytes. */
void draft_write(const Draft *draft, Buf *out);

/* Compares what the source built with the file, and pins each cell that differs. Gives the number of those. */
uint64_t draft_correct(Draft *draft, const Scopes *built);

void draft_pin_all(Draft *draft);

#endif
