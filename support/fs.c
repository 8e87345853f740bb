#include "support/fs.h"

#include "support/buf.h"
#include "support/map.h"
#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

FileKind fs_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER;
}

static int read_all(int file, size_t limit, Buf *buf) {
    struct stat status;
    if (fstat(file, &status) != 0)
        return errno;
    if ((uint64_t)status.st_size > limit)
        return EFBIG;
    buf_reserve(buf, (size_t)status.st_size + 1);
    while (buf->length <= limit) {
        char *end = buf_reserve(buf, 1);
        ssize_t count = read(file, end, buf->capacity - buf->length - 1);
        if (count < 0 && errno != EINTR)
            return errno;
        buf->length += (size_t)MAX(count, 0);
        /* There was room for more, so a file that has given its whole size has ended. */
        if (count == 0 || (count > 0 && S_ISREG(status.st_mode) && buf->length == (size_t)status.st_size))
            return 0;
    }
    return EFBIG;
}

int fs_read(Arena *arena, const char *path, size_t limit, Str *bytes) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    Buf buf = {.arena = arena};
    int error = read_all(file, limit, &buf);
    close(file);
    *bytes = buf_str(&buf);
    return error;
}

typedef struct Walk {
    Arena *arena;
    const char *root;
    PathList files;
    PathList links; /* linked folders, read last so that a folder is known by its own name where it has one */
    Map visited;
    const char *failed;
    bool shallow;
} Walk;

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A link that leads nowhere counts as a file, so that whoever wants it finds out. NULL for what is passed over. */
static PathList *list_for(Walk *walk, DIR *folder, const struct dirent *entry, PathList *folders) {
    struct stat status;
    if (entry->d_type == DT_REG || fstatat(dirfd(folder), entry->d_name, &status, 0) != 0 || S_ISREG(status.st_mode))
        return &walk->files;
    if (!S_ISDIR(status.st_mode) || walk->shallow)
        return NULL;
    return entry->d_type == DT_LNK ? &walk->links : folders;
}

static int walk_folder(Walk *walk, const char *relative) {
    const char *path = *relative ? path_join(walk->arena, walk->root, relative) : walk->root;
    struct stat status;
    DIR *folder = stat(path, &status) == 0 ? opendir(path) : NULL;
    if (!folder) {
        walk->failed = path;
        return errno;
    }
    PathList folders = {0};
    bool is_new = map_add(walk->arena, &walk->visited, (uint64_t)status.st_dev << 48 ^ status.st_ino);
    for (struct dirent *entry; is_new && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        PathList *list = list_for(walk, folder, entry, &folders);
        if (list)
            VEC_PUSH(walk->arena, list, path_join(walk->arena, relative, entry->d_name));
    }
    closedir(folder);
    VEC_SORT(folders, compare_paths);
    FOR_EACH (const char *, child, folders) {
        int error = walk_folder(walk, *child);
        if (error)
            return error;
    }
    return 0;
}

int fs_list(Arena *arena, const char *folder, PathList *files, const char **failed) {
    Walk walk = {.arena = arena, .root = folder};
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

void fs_list_shallow(Arena *arena, const char *folder, PathList *files) {
    Walk walk = {.arena = arena, .root = folder, .files = *files, .shallow = true};
    walk_folder(&walk, "");
    VEC_SORT(walk.files, compare_paths);
    *files = walk.files;
}

const char *fs_identity(Arena *arena, const char *path) {
    char start[PATH_MAX], resolved[PATH_MAX];
    size_t length = strlen(path), end = length;
    if (length >= PATH_MAX)
        return str_copy(arena, str_from(path));
    /* The longest start of the path that exists is resolved, and the rest is taken as it is written. */
    memcpy(start, path, length + 1);
    while (!realpath(end ? start : *path == '/' ? "/" : ".", resolved)) {
        if (!end)
            return str_copy(arena, str_from(path));
        const char *slash = strrchr(start, '/');
        end = slash ? (size_t)(slash - start) : 0;
        start[end] = '\0';
    }
    return end == length ? str_copy(arena, str_from(resolved))
                         : path_normalise(arena, str_format(arena, "%s/%s", resolved, path + end));
}
