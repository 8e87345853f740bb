/* Reading files and folders. Functions that return an int give 0 or an errno value. */
#ifndef SUPPORT_FS_H
#define SUPPORT_FS_H

#include "support/str.h"
#include "support/vec.h"

typedef enum FileKind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileKind;

typedef VEC(const char *) PathList;

/* Follows symbolic links. After FILE_MISSING, errno says why. */
FileKind fs_kind(const char *path);

/* Reads a whole file onto the arena, followed by a NUL. EFBIG if it has more than `limit` bytes. */
int fs_read(Arena *arena, const char *path, size_t limit, Str *bytes);

/* Appends the files at any depth under a folder, as relative paths in byte order. Names that start with `.` are
 * skipped, and a folder that links lead to twice is read once. On failure `*failed` is the folder at fault. */
int fs_list(Arena *arena, const char *folder, PathList *files, const char **failed);

/* The same without looking into its folders. A folder that cannot be read has no files. */
void fs_list_shallow(Arena *arena, const char *folder, PathList *files);

/* An absolute path that is the same for all spellings of one file, whether or not it exists yet. */
const char *fs_identity(Arena *arena, const char *path);

#endif
