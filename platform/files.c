#include "platform/files.h"

#include "support/map.h"
#include "support/path.h"

FileKind fs_kind(const char *path) {
    FileStatus status;
    system_status(path, &status);
    return status.kind;
}

typedef struct Walk {
    Arena *arena;
    const char *root;
    PathList files;
    PathList links; /* linked folders, read last so that a folder is known by its own name where it has one */
    Map visited;
    const char *failed;
    ListDepth depth;
} Walk;

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A link that leads nowhere counts as a file, so that whoever wants it finds out. NULL for what is passed over. */
static PathList *list_for(Walk *walk, const FolderEntry *entry, PathList *folders) {
    if (entry->name[0] == '.')
        return NULL;
    if (entry->kind == FILE_REGULAR || entry->kind == FILE_MISSING)
        return &walk->files;
    if (entry->kind != FILE_FOLDER || walk->depth == LIST_SHALLOW)
        return NULL;
    return entry->is_link ? &walk->links : folders;
}

static int walk_folder(Walk *walk, const char *relative) {
    const char *path = *relative ? path_join(walk->arena, walk->root, relative) : walk->root;
    FileStatus status;
    FolderEntries entries = {0};
    int error = system_status(path, &status);
    if (!error && map_add(walk->arena, &walk->visited, status.identity))
        error = system_list(walk->arena, path, &entries);
    if (error)
        walk->failed = path;
    PathList folders = {0};
    FOR_EACH (const FolderEntry, entry, entries) {
        PathList *list = list_for(walk, entry, &folders);
        if (list)
            VEC_PUSH(walk->arena, list, path_join(walk->arena, relative, entry->name));
    }
    VEC_SORT(folders, compare_paths);
    for (uint32_t i = 0; !error && i < folders.count; i++)
        error = walk_folder(walk, folders.items[i]);
    return error;
}

int fs_list(Arena *arena, const char *folder, ListDepth depth, PathList *files, const char **failed) {
    Walk walk = {.arena = arena, .root = folder, .depth = depth};
    int error = walk_folder(&walk, "");
    while (!error && walk.links.count) {
        PathList links = walk.links;
        walk.links = (PathList){0};
        VEC_SORT(links, compare_paths);
        for (uint32_t i = 0; !error && i < links.count; i++)
            error = walk_folder(&walk, links.items[i]);
    }
    VEC_SORT(walk.files, compare_paths);
    FOR_EACH (const char *, file, walk.files)
        VEC_PUSH(arena, files, *file);
    *failed = walk.failed;
    return error;
}

/* The longest start of the path that exists is resolved, and the rest is taken as it is written. */
const char *fs_identity(Arena *arena, const char *path) {
    char *start = str_copy(arena, str_from(path));
    size_t length = strlen(path), end = length;
    if (length >= FILENAME_MAX)
        return start;
    const char *resolved;
    while (!(resolved = system_real_path(arena, end ? start : *path == '/' ? "/" : "."))) {
        if (!end)
            return str_copy(arena, str_from(path));
        const char *slash = strrchr(start, '/');
        end = slash ? (size_t)(slash - start) : 0;
        start[end] = '\0';
    }
    return end == length ? resolved : path_normalise(arena, str_format(arena, "%s/%s", resolved, path + end));
}

static FileKind kind_on_disk(const Host *host, Arena *scratch, const char *path) {
    (void)host, (void)scratch;
    return fs_kind(path);
}

static int read_on_disk(const Host *host, Arena *arena, const char *path, size_t limit, Str *bytes) {
    (void)host;
    return system_read(arena, path, limit, bytes);
}

static int list_on_disk(const Host *host, Arena *arena, const char *folder, ListDepth depth, PathList *files,
                        const char **failed) {
    (void)host;
    return fs_list(arena, folder, depth, files, failed);
}

static const char *identity_on_disk(const Host *host, Arena *arena, const char *path) {
    (void)host;
    return fs_identity(arena, path);
}

const Host system_host = {
    .kind = kind_on_disk,
    .read = read_on_disk,
    .list = list_on_disk,
    .identity = identity_on_disk,
    .clock = {system_seconds, system_thread_seconds},
    .advise_pages = system_prefer_huge_pages,
};
