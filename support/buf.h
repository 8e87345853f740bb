/* Bytes that grow at the end, on an arena. All output is built in one of these: `Buf out = {.arena = arena};`. */
#ifndef SUPPORT_BUF_H
#define SUPPORT_BUF_H

#include "support/str.h"

typedef struct Buf {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Buf;

void buf_grow(Buf *buf, size_t extra);

/* Makes room for `extra` bytes and a NUL, and returns where they go. The caller then adds to `length`. */
static inline char *buf_reserve(Buf *buf, size_t extra) {
    if (UNLIKELY(buf->capacity - buf->length <= extra))
        buf_grow(buf, extra);
    return buf->data + buf->length;
}

static inline void buf_add(Buf *buf, Str text) {
    if (text.length)
        memcpy(buf_reserve(buf, text.length), text.data, text.length);
    buf->length += text.length;
}

static inline void buf_puts(Buf *buf, const char *text) {
    buf_add(buf, str_from(text));
}

static inline void buf_putc(Buf *buf, char byte) {
    *buf_reserve(buf, 1) = byte;
    buf->length++;
}

void buf_repeat(Buf *buf, char byte, size_t count);
void buf_printf(Buf *buf, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents, followed by a NUL. Valid until the next addition. */
Str buf_str(Buf *buf);

#endif
