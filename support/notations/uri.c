#include "support/notations/uri.h"

#include "support/buf.h"
#include "support/files/path.h"

#include <stdlib.h>

const char *uri_from_path(Arena *arena, const char *path) {
    Buf uri = {.arena = arena};
    size_t root = path_root_length(path);
    bool has_drive = root && *path != '/', has_server = root > 1 && *path == '/';
    if (has_drive)
        buf_printf(&uri, "file:///%c:", *path);
    else if (root)
        buf_puts(&uri, has_server ? "file:" : "file://");
    for (const char *at = has_drive ? path + 2 : path; *at; at++) {
        char lower = (char)(*at | 0x20);
        if ((lower >= 'a' && lower <= 'z') || (*at >= '0' && *at <= '9') || strchr("/-._~", *at))
            buf_putc(&uri, *at);
        else
            buf_printf(&uri, "%%%02X", (unsigned char)*at);
    }
    return buf_str(&uri).data;
}

/* The part of a `file:` URI that holds its path, or NULL. Only Windows has paths on other machines. */
static const char *encoded_path(const char *uri) {
    if (!str_starts_with(str_from(uri), "file:/"))
        return NULL;
    const char *rest = uri + strlen("file:");
    if (str_starts_with(str_from(rest), "///"))
        return rest + strlen("//");
    if (str_starts_with(str_from(rest), "//localhost/"))
        return rest + strlen("//localhost");
    /* RFC 8089 lets the authority be left out, with its two slashes. */
    return WINDOWS_PATHS || rest[1] != '/' ? rest : NULL;
}

const char *uri_to_path(Arena *arena, const char *uri) {
    const char *at = encoded_path(uri);
    if (!at)
        return NULL;
    Buf path = {.arena = arena};
    for (; *at; at++) {
        if (*at == '%' && strspn(at + 1, "0123456789abcdefABCDEF") >= 2) {
            buf_putc(&path, (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16));
            at += 2;
        } else {
            buf_putc(&path, *at);
        }
    }
    Str decoded = buf_str(&path);
    if (strlen(decoded.data) != decoded.length)
        return NULL;
    const char *after_slashes = decoded.data + strspn(decoded.data, "/");
    return path_from_native(arena, path_root_length(after_slashes) ? after_slashes : decoded.data);
}
