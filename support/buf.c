#include "support/buf.h"

#include <stdio.h>

void buf_grow(Buf *buf, size_t extra) {
    size_t capacity = MAX(buf->capacity * 2, buf->length + extra + 32);
    buf->data = arena_grow(buf->arena, buf->data, buf->capacity, capacity);
    buf->capacity = capacity;
}

void buf_repeat(Buf *buf, char byte, size_t count) {
    memset(buf_reserve(buf, count), byte, count);
    buf->length += count;
}

static PRINTF_LIKE(2, 0) void buf_vprintf(Buf *buf, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = buf_reserve(buf, 1);
    size_t room = buf->capacity - buf->length;
    int length = vsnprintf(end, room, format, again);
    va_end(again);
    if (length < 0)
        return;
    if ((size_t)length >= room)
        vsnprintf(buf_reserve(buf, (size_t)length), (size_t)length + 1, format, arguments);
    buf->length += (size_t)length;
}

void buf_printf(Buf *buf, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buf_vprintf(buf, format, arguments);
    va_end(arguments);
}

Str buf_str(Buf *buf) {
    *buf_reserve(buf, 0) = '\0';
    return (Str){buf->data, buf->length};
}
