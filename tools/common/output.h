/* Writing the files that a command line asks for: whole or not at all, and never over a source. */
#ifndef TOOLS_COMMON_OUTPUT_H
#define TOOLS_COMMON_OUTPUT_H

#include "ir/source.h"
#include "platform/staging.h"
#include "support/sink.h"

/* True, after saying so, if the file that `path` names is one of those `read`, or exists and has a source's ending.
 * That is wrong usage. Both `path` and `read` may be NULL. */
bool output_is_source(Arena *arena, const char *path, const Sources *read);

/* Stages a file that the user named, as a shell's `>` would treat it: a symbolic link is followed, and a device or a
 * pipe, which cannot be replaced, is written at once. */
void output_stage(Staging *staging, const char *path, Str bytes);

/* Why the staging failed, for a message. */
const char *output_failure(const Staging *staging);

/* Commits. Gives STATUS_OK, or another after saying what is wrong. */
int output_commit(Staging *staging);

/* Checks, stages and commits one file, or writes to standard output if `path` is NULL. */
int output_write(const char *path, Buf *bytes, const Sources *read);

/* The same for output that is made piece by piece, into `sink`. It must not be moved. */
typedef struct LargeOutput {
    Sink sink;
    Staging staging;
    const char *path;
    FILE *stream;
} LargeOutput;

/* False as output_is_source is true. Otherwise output_close must follow, and gives the status. */
bool output_open(LargeOutput *output, Arena *arena, const char *path, const Sources *read);
int output_close(LargeOutput *output);

#endif
