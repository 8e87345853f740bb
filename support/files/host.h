/* All that the compiler asks of the machine that it runs on: files to read, and a clock. Its caller supplies one, so
 * the same code compiles from a disk (platform/files.h), from memory (file_set.h) and from an editor (overlay.h).
 *
 * A host that has state starts its own struct with the Host, and casts back. Units are compiled on several threads at
 * once, so no function may change that state. Those that return an int give 0 or an errno value. */
#ifndef SUPPORT_FILES_HOST_H
#define SUPPORT_FILES_HOST_H

#include "support/str.h"
#include "support/vec.h"

typedef enum FileKind { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileKind;

typedef VEC(const char *) PathList;

typedef enum ListDepth { LIST_SHALLOW, LIST_DEEP } ListDepth;

/* Says which folders a deep listing need not enter. `folder` is relative, as the files are. */
typedef struct FolderFilter {
    bool (*skips)(void *context, const char *folder);
    void *context;
} FolderFilter;

typedef struct Clock {
    double (*seconds)(void);        /* since some fixed moment; it never goes back, and is cheap to read */
    double (*thread_seconds)(void); /* the processor time that the calling thread has used */
} Clock;

typedef struct Host Host;

struct Host {
    /* Follows symbolic links. After FILE_MISSING, errno says why. */
    FileKind (*kind)(const Host *host, Arena *scratch, const char *path);
    /* Reads a whole file onto the arena, followed by a NUL. EFBIG if it has more than `limit` bytes. */
    int (*read)(const Host *host, Arena *arena, const char *path, size_t limit, Str *bytes);
    /* Appends the files under a folder, as relative paths in byte order. Names that start with `.` are skipped. On
     * failure `*failed` is the folder at fault. `filter` may be NULL, and a host that gains nothing by it may ignore
     * it. */
    int (*list)(const Host *host, Arena *arena, const char *folder, ListDepth depth, const FolderFilter *filter,
                PathList *files, const char **failed);
    /* A path that is the same for all spellings of one file, whether or not it exists. */
    const char *(*identity)(const Host *host, Arena *arena, const char *path);

    Clock clock;               /* needed only by proofs */
    PageAdvisor *advise_pages; /* for the arenas of modules; may be NULL */
};

static inline FileKind host_kind(const Host *host, Arena *scratch, const char *path) {
    return host->kind(host, scratch, path);
}

static inline int host_read(const Host *host, Arena *arena, const char *path, size_t limit, Str *bytes) {
    return host->read(host, arena, path, limit, bytes);
}

static inline int host_list(const Host *host, Arena *arena, const char *folder, ListDepth depth, PathList *files,
                            const char **failed) {
    return host->list(host, arena, folder, depth, NULL, files, failed);
}

static inline const char *host_identity(const Host *host, Arena *arena, const char *path) {
    return host->identity(host, arena, path);
}

#endif
