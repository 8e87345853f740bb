#include "support/uri.h"

#include "support/buf.h"

#include <stdlib.h>

const char *uri_from_path(Arena *arena, const char *path) {
    Buf uri = {.arena = arena};
    buf_puts(&uri, *path == '/' ? "file://" : "");
    for (const char *at = path; *at; at++) {
        char lower = (char)(*at | 0x20);
        if ((lower >= 'a' && lower <= 'z') || (*at >= '0' && *at <= '9') || strchr("/-._~", *at))
            buf_putc(&uri, *at);
        else
            buf_printf(&uri, "%%%02X", (unsigned char)*at);
    }
    return buf_str(&uri).data;
}

const char *uri_to_path(Arena *arena, const char *uri) {
    static const char *const prefixes[] = {"file:///", "file://localhost/"};
    const char *at = NULL;
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (str_starts_with(str_from(uri), prefixes[i]))
            at = uri + strlen(prefixes[i]) - 1;
    /* RFC 8089 lets the authority be left out, with its two slashes. */
    if (str_starts_with(str_from(uri), "file:/") && !str_starts_with(str_from(uri), "file://"))
        at = uri + strlen("file:");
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
    return strlen(decoded.data) == decoded.length ? decoded.data : NULL;
}
