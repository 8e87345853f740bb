/* Walking and checking UTF-8. This needs no Unicode tables, so the runtime can use it; unicode.h has the rest. */
#ifndef SUPPORT_TEXT_UTF8_H
#define SUPPORT_TEXT_UTF8_H

#include "support/buf.h"

enum { UTF8_INVALID = 0x110000 };

/* Decodes the scalar value at `*offset`, which must be inside the text, and moves past it. A byte that starts none
 * gives UTF8_INVALID and is skipped alone. */
uint32_t utf8_next(Str text, size_t *offset);

/* The length of the longest start of the text that is UTF-8. */
size_t utf8_valid_length(Str text);

/* The number of scalar values. */
size_t utf8_count(Str text);

/* The byte offset of the scalar value with that index, or the text's length. */
size_t utf8_offset(Str text, size_t index);

void utf8_add(Buf *buf, uint32_t scalar);

/* ASCII white space, U+3000, U+00A0, U+FEFF and the other Unicode spaces. */
bool utf8_is_space(uint32_t scalar);
Str utf8_trim(Str text);

/* Removes the text before the first white space from `rest`, trims what is left, and returns that text. */
Str utf8_cut_word(Str *rest);

/* The ASCII character that a full-width form or U+3000 stands for, or 0. */
char utf8_narrow_form(uint32_t scalar);

/* A copy of the text, followed by a NUL, with that done to each such form. It is shorter exactly if there was one. */
Str utf8_narrowed(Arena *arena, Str text);

/* Adds text that is safe to show at a terminal: control characters other than tab and line feed, direction overrides
 * and broken bytes are replaced by visible stand-ins, each one cell wide. */
void utf8_add_printable(Buf *buf, Str text);

/* The same, with a space for each tab and line feed. */
void utf8_add_on_one_line(Buf *buf, Str text);

static inline bool utf8_is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

#endif
