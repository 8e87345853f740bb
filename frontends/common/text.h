/* Pieces of a source's text, and the escapes in them. */
#ifndef FRONTENDS_COMMON_TEXT_H
#define FRONTENDS_COMMON_TEXT_H

#include "ir/source.h"
#include "support/text/ascii.h"
#include "support/text/utf8.h"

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

static inline bool text_has(Str text, const char *wanted) {
    return text_find(text, wanted) < text.length;
}

/* `signs` ends in NULL. */
static inline bool text_has_any(Str text, const char *const *signs) {
    while (*signs && !text_has(text, *signs))
        signs++;
    return *signs != NULL;
}

/* The white space that starts the line of an offset. */
Str indentation_at(const Source *source, uint32_t offset);
/* The line of an offset, without the white space around it. */
Str trimmed_line_at(const Source *source, uint32_t offset);

typedef struct Escapes {
    const char *letters;     /* those that may follow a backslash */
    const char *meanings;    /* the byte that each then stands for */
    bool others_are_literal; /* a backslash before any other is dropped; otherwise it is text */
} Escapes;

/* The text itself if it has no backslash, or else a copy on the arena. */
Str text_unescape(Arena *arena, Str text, Escapes escapes);

#endif
