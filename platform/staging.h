/* Writing a set of files so that a failure, a full disk or a kill leaves the earlier ones whole.
 *
 * Each file is written under a temporary name beside its place, and all are renamed at the end. Start with
 * `Staging staging = {.arena = arena};` and always finish with staging_commit or staging_abandon. After the first
 * failure the other calls do nothing, so only the commit need be checked. */
#ifndef PLATFORM_STAGING_H
#define PLATFORM_STAGING_H

#include "platform/files.h"

#include <stdio.h>

typedef struct StagedFile {
    const char *path, *temporary;
} StagedFile;

typedef struct Staging {
    Arena *arena;
    bool durable; /* sync each file before it is renamed: for sources and saves, which cannot be built again */
    VEC(StagedFile) files;
    PathList folders;   /* those that were created */
    int error;          /* the first errno value, or 0 */
    const char *failed; /* the path it concerns */
} Staging;

/* Stages a file, creating its folders. */
void staging_add(Staging *staging, const char *path, Str bytes);

/* The same for a file that is written piece by piece. NULL after a failure. Close it before opening another. */
FILE *staging_open(Staging *staging, const char *path);
void staging_close(Staging *staging, FILE *stream);

/* Writes to a device or a pipe, at once. A failure counts like any other. */
void staging_write_through(Staging *staging, const char *path, Str bytes);

/* Takes over all that another has staged, perhaps on another thread, and its failure. The other is left empty,
 * and its arena can be freed. */
void staging_adopt(Staging *staging, Staging *other);

/* Puts the files in place. False after any failure, with nothing temporary left behind. */
bool staging_commit(Staging *staging);

/* Removes the temporary files, and the folders that were created for them. */
void staging_abandon(Staging *staging);

/* Creates a folder ahead of its files. If that fails, so will the first of them. */
void staging_make_folder(Staging *staging, const char *folder);

/* Each removes the temporary files that killed processes have left. The first looks in the folders of the staged files,
 * and the second in one folder and all those below it. */
void staging_sweep(Staging *staging);
void staging_sweep_tree(Arena *arena, const char *folder);

#endif
