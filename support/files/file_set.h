/* A Host whose files are held in memory. Its folders are those that their paths mention. */
#ifndef SUPPORT_FILES_FILE_SET_H
#define SUPPORT_FILES_FILE_SET_H

#include "support/files/host.h"

typedef struct MemoryFile {
    const char *path; /* as path_normalise gives it */
    Str bytes;
} MemoryFile;

typedef struct FileSet {
    Host host;
    const MemoryFile *files;
    size_t count;
} FileSet;

/* Sorts the files by path and keeps them, so they must outlive the set. The host has no clock until it is given one. */
FileSet file_set_of(MemoryFile *files, size_t count);

/* A host without any file. */
extern const FileSet no_files;

#endif
