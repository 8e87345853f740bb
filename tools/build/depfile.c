#include "tools/build/build.h"

#include "compiler/ignore.h"
#include "support/files/path.h"

/* With the escapes that Make and Ninja both read. */
static void add_path(Buf *out, const char *path) {
    for (; *path; path++) {
        if (strchr(" #:", *path))
            buf_putc(out, '\\');
        else if (*path == '$')
            buf_putc(out, '$');
        buf_putc(out, *path);
    }
}

/* Make gives these a meaning, and has no escape for them that Ninja reads too. */
static const char UNWRITABLE[] = "=%;|\n\r";

typedef struct FolderWalk {
    Ignorer ignorer;
    uint64_t output; /* the identity of the output folder, which changes with every build */
    Map visited;
    PathList *folders;
} FolderWalk;

static void add_folders(FolderWalk *walk, const char *name) {
    Arena *arena = walk->ignorer.arena;
    const char *path = *name ? path_join(arena, walk->ignorer.root, name) : walk->ignorer.root;
    FileStatus status;
    FolderEntries entries = {0};
    if (system_status(path, &status) || status.kind != FILE_FOLDER || (*name && status.identity == walk->output) ||
        !map_add(arena, &walk->visited, status.identity) || strpbrk(path, UNWRITABLE))
        return;
    VEC_PUSH(arena, walk->folders, path);
    system_list(arena, path, &entries);
    FOR_EACH (const FolderEntry, entry, entries) {
        const char *inner = path_join(arena, name, entry->name);
        if (strcmp(entry->name, IGNORE_FILE) == 0)
            VEC_PUSH(arena, walk->folders, path_join(arena, path, entry->name));
        else if (entry->kind == FILE_FOLDER && entry->name[0] != '.' && !ignorer_skips(&walk->ignorer, inner, true))
            add_folders(walk, inner);
    }
}

const char *build_depfile_misfit(const char *target, const PathList *sources) {
    FOR_EACH (const char *const, source, *sources)
        if (strpbrk(*source, UNWRITABLE))
            return *source;
    return strpbrk(target, UNWRITABLE) ? target : NULL;
}

/* A folder changes when a file comes or goes, so depending on every folder catches new sources. */
Str build_depfile(const Project *project, const char *target, const PathList *sources) {
    Arena *arena = project->arguments->arena;
    PathList all = {0}, folders = {0};
    FileStatus output;
    system_status(path_join(arena, path_folder(arena, target), "."), &output);
    FOR_EACH (const char *const, root, project->paths) {
        Ignorer ignorer = {arena, &system_host, *root, .excludes = project_excludes(project->arguments)};
        add_folders(&(FolderWalk){.ignorer = ignorer, .output = output.identity, .folders = &folders}, "");
    }
    VEC_SORT(folders, path_compare);
    FOR_EACH (const char *const, source, *sources)
        VEC_PUSH(arena, &all, *source);
    FOR_EACH (const char *, folder, folders)
        VEC_PUSH(arena, &all, *folder);
    Buf rule = {.arena = arena}, empty_rules = {.arena = arena};
    Interner seen = {0};
    add_path(&rule, target);
    buf_putc(&rule, ':');
    FOR_EACH (const char *, path, all) {
        uint32_t before = seen.count;
        if (intern(arena, &seen, str_from(*path))->id != before)
            continue;
        buf_puts(&rule, " \\\n  ");
        add_path(&rule, *path);
        add_path(&empty_rules, *path); /* so that a deleted source means a rebuild, not an error */
        buf_puts(&empty_rules, ":\n");
    }
    buf_printf(&rule, "\n%s", buf_str(&empty_rules).data);
    return buf_str(&rule);
}
