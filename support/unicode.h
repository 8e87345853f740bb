/* What needs Unicode's tables. */
#ifndef SUPPORT_UNICODE_H
#define SUPPORT_UNICODE_H

#include "support/str.h"

/* The number of terminal cells that printable text takes: two for kanji, kana and emoji, none for combining marks. */
size_t unicode_width(Str text);

/* Whether it is a letter, a mark or a digit, in any script. */
bool unicode_is_word(uint32_t scalar);

/* The text in NFC, so that a file name saved on macOS equals the one that was typed. Other than UTF-8, it is left
 * alone. */
Str unicode_compose(Arena *arena, Str text);

#endif
