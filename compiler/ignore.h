/* Which files of a tree are left out: `--exclude` and `.codexignore`, both in the syntax of `.gitignore`. */
#ifndef COMPILER_IGNORE_H
#define COMPILER_IGNORE_H

#include "support/files/host.h"
#include "support/intern.h"
#include "support/map.h"

#define IGNORE_FILE ".codexignore"

/* Set the first four members. The file of each folder is read when that folder is first asked about. */
typedef struct Ignorer {
    Arena *arena;
    const Host *host;
    const char *root;
    PathList excludes; /* patterns from the root, which no file overrides */
    Interner paths;
    Map folders;
    const char *problem; /* NULL, or why the first file that could not be read was taken to be empty */
} Ignorer;

/* `name` is a path below the root. */
bool ignorer_skips(Ignorer *ignorer, const char *name, bool is_folder);

/* Whether one name fits a pattern with `*`, `?` and `[a-z]`. */
bool wildcard_matches(Str pattern, Str name);

#endif
