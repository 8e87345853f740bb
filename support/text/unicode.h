/* What needs Unicode's tables. */
#ifndef SUPPORT_TEXT_UNICODE_H
#define SUPPORT_TEXT_UNICODE_H

#include "support/str.h"

/* The number of terminal cells that printable text takes: two for kanji, kana and emoji, none for combining marks. */
size_t unicode_width(Str text);

/* Whether it is a letter, a mark or a digit, in any script. */
bool unicode_is_word(uint32_t scalar);

/* The text in NFC, so that a file name saved on macOS equals the one that was typed. Other than UTF-8, it is left
 * alone. */
Str unicode_compose(Arena *arena, Str text);

/* A file's name in NFC and lower case: the same for all the names that some disk would take for one. */
Str unicode_fold_name(Arena *arena, Str name);

/* The name of a character that takes no room or looks like a plain space, such as U+200B; NULL for any other. The
 * joiners that emoji and some scripts need are not among them. */
const char *unicode_invisible_name(uint32_t scalar);

/* The text with each such character spelt out, as `<U+200B zero width space>`. The text itself if it has none. */
const char *unicode_reveal(Arena *arena, const char *text);

#endif
