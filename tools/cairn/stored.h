/* What `import` and `diff-blocks` share: reading a structure file, and building a source at its stamp. */
#ifndef TOOLS_CAIRN_STORED_H
#define TOOLS_CAIRN_STORED_H

#include "backends/minecraft/reading/stored.h"
#include "tools/cairn/commands.h"
#include "tools/cairn/refusals.h"

/* Gives STATUS_OK, or another after saying what is wrong. */
int cairn_read_structure(Arena *arena, const char *path, StoredFile *file);

/* The file's name without its ending. */
Str cairn_structure_stem(const char *path);

/* The options that build at a stamp. */
BuildingOptions cairn_options_at(const GameTarget *stamp);

#endif
