#include "support/path.h"

#include "support/buf.h"

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (!*folder || strcmp(folder, ".") == 0 || *name == '/')
        return str_copy(arena, str_from(name));
    return str_format(arena, "%s%s%s", folder, str_ends_with(str_from(folder), "/") ? "" : "/", name);
}

Str path_name(const char *path) {
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > 0 && path[start - 1] != '/')
        start--;
    return (Str){path + start, end - start};
}

const char *path_folder(Arena *arena, const char *path) {
    size_t end = (size_t)(path_name(path).data - path);
    while (end > 1 && path[end - 1] == '/')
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
    return *path != '/' && strcmp(path, ".") != 0 && strcmp(path, "..") != 0 && !str_starts_with(str_from(path), "../");
}

const char *path_normalise(Arena *arena, const char *path) {
    Buf out = {.arena = arena};
    if (*path == '/')
        buf_putc(&out, '/');
    size_t root = out.length, removable = 0;
    for (Str rest = str_from(path); rest.length;) {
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
