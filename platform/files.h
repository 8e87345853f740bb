/* Reading files and folders. Functions that return an int give 0 or an errno value. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include "platform/system.h"

/* The disk and the system's clock, for the compiler. */
extern const Host system_host;

/* Follows symbolic links. After FILE_MISSING, errno says why. */
FileKind fs_kind(const char *path);

/* Appends the files under a folder, as relative paths in byte order. Names that start with `.` are skipped, and a
 * folder that links lead to twice is read once. On failure `*failed` is the folder at fault. */
int fs_list(Arena *arena, const char *folder, ListDepth depth, PathList *files, const char **failed);

/* The same, without entering the folders that the filter skips. */
int fs_list_except(Arena *arena, const char *folder, ListDepth depth, const FolderFilter *filter, PathList *files,
                   const char **failed);

/* An absolute path that is the same for all spellings of one file. What does not exist yet keeps the case that it is
 * written in. */
const char *fs_identity(Arena *arena, const char *path);

/* Whether the two are one file, or would be if they were written. */
bool fs_same_file(Arena *arena, const char *a, const char *b);

/* Whether the disk that holds a path, or would hold it, takes names that differ only in case for one, as those of
 * Windows and macOS usually do. */
bool fs_ignores_case(Arena *arena, const char *path);

/* A normalised path with each part spelt as its folder lists it, on such a disk. Links are not resolved. */
const char *fs_true_case(Arena *arena, const char *path);

#endif
