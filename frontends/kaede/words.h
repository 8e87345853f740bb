/* Pieces of a source's text. */
#ifndef FRONTENDS_KAEDE_WORDS_H
#define FRONTENDS_KAEDE_WORDS_H

#include "ir/source.h"
#include "support/utf8.h"

static inline bool is_ascii_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* `[A-Za-z0-9_]` */
static inline bool is_word_byte(char byte) {
    return is_ascii_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

/* `piece` must point into the source's text. */
static inline Span span_of(const Source *source, Str piece) {
    uint32_t start = (uint32_t)(piece.data - source->text.data);
    return (Span){source->id, start, start + (uint32_t)piece.length};
}

static inline Str text_of(const Source *source, Span span) {
    return str_slice(source->text, span.start, span.end);
}

static inline Str text_from(Str text, size_t start) {
    return str_slice(text, start, text.length);
}

/* Where `wanted` first stands in the text, or the text's length. */
static inline size_t text_find(Str text, const char *wanted) {
    for (size_t at = 0; at < text.length; at++) {
        const char *found = memchr(text.data + at, wanted[0], text.length - at);
        if (!found)
            break;
        at = (size_t)(found - text.data);
        if (str_starts_with(text_from(text, at), wanted))
            return at;
    }
    return text.length;
}

/* A copy of the text for yy_scan_buffer, in which the last line has a line end like any other. */
static inline char *scanner_lines(Arena *arena, const Source *source, size_t *size) {
    *size = source->text.length + 3;
    char *buffer = memcpy(arena_alloc(arena, *size), source->text.data, source->text.length);
    buffer[source->text.length] = '\n';
    return buffer;
}

#endif
