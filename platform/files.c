#include "platform/files.h"

#include "support/files/path.h"
#include "support/map.h"
#include "support/text/unicode.h"

/* No longer path is looked up part by part, which takes quadratic time. */
enum { LONGEST_PATH = 4096 };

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
    const FolderFilter *filter;
} Walk;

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
    if (*relative && walk->filter && walk->filter->skips(walk->filter->context, relative))
        return 0;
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
    VEC_SORT(folders, path_compare);
    for (uint32_t i = 0; !error && i < folders.count; i++)
        error = walk_folder(walk, folders.items[i]);
    return error;
}

int fs_list_except(Arena *arena, const char *folder, ListDepth depth, const FolderFilter *filter, PathList *files,
                   const char **failed) {
    Walk walk = {.arena = arena, .root = folder, .depth = depth, .filter = filter};
    int error = walk_folder(&walk, "");
    while (!error && walk.links.count) {
        PathList links = walk.links;
        walk.links = (PathList){0};
        VEC_SORT(links, path_compare);
        for (uint32_t i = 0; !error && i < links.count; i++)
            error = walk_folder(&walk, links.items[i]);
    }
    VEC_SORT(walk.files, path_compare);
    FOR_EACH (const char *, file, walk.files)
        VEC_PUSH(arena, files, *file);
    *failed = walk.failed;
    return error;
}

int fs_list(Arena *arena, const char *folder, ListDepth depth, PathList *files, const char **failed) {
    return fs_list_except(arena, folder, depth, NULL, files, failed);
}

/* The longest start of the path that exists is resolved, and the rest is taken as it is written. */
const char *fs_identity(Arena *arena, const char *path) {
    char *start = str_copy(arena, str_from(path));
    size_t length = strlen(path), root = path_root_length(path), end = length;
    if (length >= LONGEST_PATH)
        return start;
    const char *resolved;
    while (!(resolved = system_real_path(arena, end ? start : "."))) {
        if (end == root)
            return str_copy(arena, str_from(path));
        const char *slash = strrchr(start + root, '/');
        end = slash ? (size_t)(slash - start) : root;
        start[end] = '\0';
    }
    const char *rest = path + end + strspn(path + end, "/");
    return end == length ? resolved : path_normalise(arena, path_join(arena, resolved, rest));
}

/* No call tells this on every system, so it is tried: the last letter of the absolute path gets the other case. */
bool fs_ignores_case(Arena *arena, const char *path) {
    const char *existing = fs_identity(arena, path);
    FileStatus status, respelt;
    while (system_status(existing, &status) != 0 && path_name(existing).length)
        existing = path_folder(arena, existing);
    char *other = str_copy(arena, str_from(existing));
    for (size_t at = strlen(other); at-- > 0;) {
        if ((other[at] | 0x20) >= 'a' && (other[at] | 0x20) <= 'z') {
            other[at] ^= 0x20;
            return system_status(other, &respelt) == 0 && respelt.identity == status.identity;
        }
    }
    return false;
}

static bool differ_only_in_case(Arena *arena, Str a, Str b) {
    return str_equal(unicode_fold_name(arena, a), unicode_fold_name(arena, b));
}

bool fs_same_file(Arena *arena, const char *a, const char *b) {
    a = fs_identity(arena, a);
    b = fs_identity(arena, b);
    return strcmp(a, b) == 0 || (differ_only_in_case(arena, str_from(a), str_from(b)) && fs_ignores_case(arena, a));
}

static const char *listed_name(Arena *arena, const char *folder, const char *name) {
    FolderEntries entries = {0};
    system_list(arena, *folder ? folder : ".", &entries);
    FOR_EACH (const FolderEntry, entry, entries)
        if (strcmp(entry->name, name) == 0)
            return name;
    FOR_EACH (const FolderEntry, entry, entries)
        if (differ_only_in_case(arena, str_from(entry->name), str_from(name)))
            return entry->name;
    return name;
}

const char *fs_true_case(Arena *arena, const char *path) {
    if (strlen(path) >= LONGEST_PATH || !fs_ignores_case(arena, path))
        return path;
    size_t root = path_root_length(path);
    const char *spelt = str_copy(arena, (Str){path, root});
    for (Str rest = str_from(path + root); rest.length;)
        spelt = path_join(arena, spelt, listed_name(arena, spelt, str_copy(arena, str_cut(&rest, '/'))));
    return spelt;
}

static FileKind kind_on_disk(const Host *host, Arena *scratch, const char *path) {
    (void)host, (void)scratch;
    return fs_kind(path);
}

static int read_on_disk(const Host *host, Arena *arena, const char *path, size_t limit, Str *bytes) {
    (void)host;
    return system_read(arena, path, limit, bytes);
}

static int list_on_disk(const Host *host, Arena *arena, const char *folder, ListDepth depth, const FolderFilter *filter,
                        PathList *files, const char **failed) {
    (void)host;
    return fs_list_except(arena, folder, depth, filter, files, failed);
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
