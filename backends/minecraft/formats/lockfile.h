/* The lockfile: a record, in YAML, of what a compile built and for which target. */
#ifndef BACKENDS_MINECRAFT_FORMATS_LOCKFILE_H
#define BACKENDS_MINECRAFT_FORMATS_LOCKFILE_H

#include "ir/voxels/scope.h"
#include "support/buf.h"
#include "support/tables/minecraft/editions.h"

enum { LOCK_SCHEMA_VERSION = 1 };

/* `source` is the bytes of the file and its imports as they were saved, and `language` the version of Cairn's rules. */
void lockfile_write(Str source, const char *language, const GameTarget *target, const Scopes *scopes, Buf *out);

/* What matters of an earlier one. */
typedef struct OldLock {
    Str edition, label, number; /* its target */
    VEC(Str) sensitive;         /* the ids of the members that it lists as depending on the version */
    bool is_later;              /* its schema is newer than ours */
} OldLock;

/* Gives NULL, or what is wrong with it. */
const char *lockfile_read(Arena *arena, Str bytes, OldLock *lock);

#endif
