#include "support/files/path.h"

#include "support/buf.h"

static bool has_drive(const char *path) {
    return WINDOWS_PATHS && (*path | 0x20) >= 'a' && (*path | 0x20) <= 'z' && path[1] == ':';
}

const char *path_from_native(Arena *arena, const char *path) {
    char *ours = str_copy(arena, str_from(path));
    if (!WINDOWS_PATHS)
        return ours;
    for (char *at = ours; (at = strchr(at, '\\'));)
        *at = '/';
    /* These two prefixes only lift the limit on a path's length. */
    if (str_starts_with(str_from(ours), "//?/UNC/"))
        return str_format(arena, "//%s", ours + strlen("//?/UNC/"));
    if (str_starts_with(str_from(ours), "//?/") && has_drive(ours + strlen("//?/")))
        ours += strlen("//?/");
    if (has_drive(ours) && ours[2] == '/')
        *ours &= ~0x20;
    return ours;
}

size_t path_root_length(const char *path) {
    if (has_drive(path))
        return path[2] == '/' ? 3 : 2;
    if (!WINDOWS_PATHS || path[0] != '/' || path[1] != '/' || path[2] == '/')
        return *path == '/';
    Str rest = str_from(path + 2);
    str_cut(&rest, '/');
    str_cut(&rest, '/');
    return strlen(path) - rest.length;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (!*folder || strcmp(folder, ".") == 0 || path_root_length(name))
        return str_copy(arena, str_from(name));
    bool is_open = str_ends_with(str_from(folder), "/") || (has_drive(folder) && !folder[2]);
    return str_format(arena, "%s%s%s", folder, is_open ? "" : "/", name);
}

Str path_name(const char *path) {
    size_t root = path_root_length(path), end = strlen(path);
    while (end > root && path[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > root && path[start - 1] != '/')
        start--;
    return (Str){path + start, end - start};
}

const char *path_folder(Arena *arena, const char *path) {
    size_t root = path_root_length(path), end = (size_t)(path_name(path).data - path);
    while (end > root && path[end - 1] == '/')
        end--;
    return str_copy(arena, (Str){path, end});
}

bool path_has_ending(Str path, const char *ending) {
    size_t length = strlen(ending);
    if (path.length < length)
        return false;
    for (const char *at = path.data + path.length - length; *ending; at++, ending++)
        if ((*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) != *ending)
            return false;
    return true;
}

Str path_without_ending(Str path) {
    size_t stem = path.length;
    while (stem > 0 && path.data[stem - 1] != '/')
        stem--;
    while (stem < path.length && path.data[stem] == '.')
        stem++;
    for (size_t end = path.length; end-- > stem;)
        if (path.data[end] == '.')
            return str_slice(path, 0, end);
    return path;
}

bool path_stays_inside(const char *path) {
    return !path_root_length(path) && strcmp(path, ".") != 0 && strcmp(path, "..") != 0 &&
           !str_starts_with(str_from(path), "../");
}

const char *path_normalise(Arena *arena, const char *path) {
    Buf out = {.arena = arena};
    size_t root = path_root_length(path), removable = 0;
    buf_add(&out, (Str){path, root});
    for (Str rest = str_from(path + root); rest.length;) {
        Str part = str_cut(&rest, '/');
        if (part.length == 0 || str_is(part, "."))
            continue;
        if (str_is(part, "..") && removable) {
            removable--;
            while (out.length > root && out.data[--out.length] != '/') {
            }
            continue;
        }
        if (out.length > root)
            buf_putc(&out, '/');
        buf_add(&out, part);
        removable += !str_is(part, "..");
    }
    return out.length ? buf_str(&out).data : ".";
}

const char *path_relative(Arena *arena, const char *folder, const char *path) {
    Str from = str_from(path_normalise(arena, folder)), to = str_from(path_normalise(arena, path));
    Buf relative = {.arena = arena};
    while (from.length && !str_is(from, ".")) {
        Str rest = to;
        bool is_shared = str_equal(str_cut(&from, '/'), str_cut(&rest, '/')) && !relative.length;
        if (is_shared)
            to = rest;
        else
            buf_puts(&relative, "../");
    }
    buf_add(&relative, to);
    return buf_str(&relative).data;
}

int path_compare(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}
