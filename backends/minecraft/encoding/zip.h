/* ZIP archives, made in memory by minizip. The same entries always give the same bytes. */
#ifndef BACKENDS_MINECRAFT_ENCODING_ZIP_H
#define BACKENDS_MINECRAFT_ENCODING_ZIP_H

#include "support/buf.h"
#include "support/vec.h"

typedef struct ZipEntry {
    const char *path;
    Str bytes;
    bool packed; /* it is compressed already, and is stored as it is */
} ZipEntry;

typedef VEC(ZipEntry) ZipEntries;

/* Entries must be below 4 GiB in all. The result is on the arena. */
Str zip_archive(Arena *arena, ZipEntries entries);

#endif
