#include "tools/build/build.h"

#include "support/path.h"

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

/* A folder changes when a file comes or goes, so depending on it catches new sources. A name with a line break in it
 * cannot be written, and is left out. */
Str build_depfile(const Project *project, const char *target, const PathList *sources) {
    Arena *arena = project->arguments->arena;
    PathList all = {0};
    FOR_EACH (const char *const, source, *sources)
        VEC_PUSH(arena, &all, *source);
    FOR_EACH (const Input, input, project->inputs) {
        if (input->named || !driver_front_end_for(input->path))
            continue;
        for (const char *folder = input->name; *folder;) {
            folder = path_folder(arena, folder);
            VEC_PUSH(arena, &all, *folder ? path_join(arena, input->root, folder) : input->root);
        }
    }
    Buf rule = {.arena = arena}, empty_rules = {.arena = arena};
    Interner seen = {0};
    add_path(&rule, target);
    buf_putc(&rule, ':');
    FOR_EACH (const char *, path, all) {
        uint32_t before = seen.count;
        if (strpbrk(*path, "\n\r") || intern(arena, &seen, str_from(*path))->id != before)
            continue;
        buf_puts(&rule, " \\\n  ");
        add_path(&rule, *path);
        add_path(&empty_rules, *path); /* so that a deleted source means a rebuild, not an error */
        buf_puts(&empty_rules, ":\n");
    }
    buf_printf(&rule, "\n%s", buf_str(&empty_rules).data);
    return buf_str(&rule);
}
