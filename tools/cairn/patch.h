/* The `edit` lines that `diff-blocks` suggests, found by trying small changes to the members at fault. */
#ifndef TOOLS_CAIRN_PATCH_H
#define TOOLS_CAIRN_PATCH_H

#include "backends/minecraft/decompile/difference.h"
#include "tools/cairn/stored.h"

/* A source that has been built at a file's stamp, and compared with it. */
typedef struct BlockDiff {
    Arena *arena;
    StoredFile file;
    Str stem;
    Module *module;
    BuildingOptions options;
    Difference difference;
    Map addresses; /* of members, by file and offset */
} BlockDiff;

/* `level[0].window@front[1]`; NULL for a member that has none. */
const char *patch_address(BlockDiff *diff, const Member *member);

/* Each line, after those before it, brings the build nearer to the file. */
PathList patch_edits(BlockDiff *diff);

#endif
