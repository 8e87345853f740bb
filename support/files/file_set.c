#include "support/files/file_set.h"

#include "support/files/path.h"

#include <errno.h>

/* Binary search: the first file whose path is not below `path`, or the end of the list. */
static size_t lower_bound(const FileSet *set, const char *path) {
    size_t low = 0;
    for (size_t high = set->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(set->files[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const MemoryFile *find_file(const FileSet *set, Arena *scratch, const char *path) {
    path = path_normalise(scratch, path);
    size_t at = lower_bound(set, path);
    return at < set->count && strcmp(set->files[at].path, path) == 0 ? &set->files[at] : NULL;
}

/* What the paths inside a folder start with. */
static const char *prefix_of(Arena *arena, const char *folder) {
    return path_join(arena, path_normalise(arena, folder), "");
}

static bool has_prefix(const FileSet *set, size_t at, const char *prefix) {
    return at < set->count && str_starts_with(str_from(set->files[at].path), prefix);
}

static FileKind kind_of(const Host *host, Arena *scratch, const char *path) {
    const FileSet *set = (const FileSet *)host;
    if (find_file(set, scratch, path))
        return FILE_REGULAR;
    const char *prefix = prefix_of(scratch, path);
    if (!*prefix || has_prefix(set, lower_bound(set, prefix), prefix))
        return FILE_FOLDER;
    errno = ENOENT;
    return FILE_MISSING;
}

static int read_file(const Host *host, Arena *arena, const char *path, size_t limit, Str *bytes) {
    const MemoryFile *file = find_file((const FileSet *)host, arena, path);
    if (!file)
        return kind_of(host, arena, path) == FILE_FOLDER ? EISDIR : ENOENT;
    if (file->bytes.length > limit)
        return EFBIG;
    *bytes = (Str){str_copy(arena, file->bytes), file->bytes.length};
    return 0;
}

static int list_folder(const Host *host, Arena *arena, const char *folder, ListDepth depth, const FolderFilter *filter,
                       PathList *files, const char **failed) {
    const FileSet *set = (const FileSet *)host;
    const char *prefix = prefix_of(arena, folder);
    (void)filter;
    for (size_t at = lower_bound(set, prefix); has_prefix(set, at, prefix); at++) {
        const char *name = set->files[at].path + strlen(prefix);
        bool hidden = *name == '.' || strstr(name, "/.");
        if (!hidden && (depth == LIST_DEEP || !strchr(name, '/')))
            VEC_PUSH(arena, files, name);
    }
    *failed = NULL;
    return 0;
}

static const char *identity_of(const Host *host, Arena *arena, const char *path) {
    (void)host;
    return path_normalise(arena, path);
}

const FileSet no_files = {.host = {.kind = kind_of, .read = read_file, .list = list_folder, .identity = identity_of}};

static int compare_files(const void *a, const void *b) {
    return strcmp(((const MemoryFile *)a)->path, ((const MemoryFile *)b)->path);
}

FileSet file_set_of(MemoryFile *files, size_t count) {
    stable_sort(files, count, sizeof *files, compare_files);
    return (FileSet){no_files.host, files, count};
}
