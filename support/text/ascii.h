/* Classes of ASCII characters. Unlike those of <ctype.h>, they are the same in every locale. */
#ifndef SUPPORT_TEXT_ASCII_H
#define SUPPORT_TEXT_ASCII_H

#include "support/str.h"

static inline bool is_ascii_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* `[A-Za-z0-9_]` */
static inline bool is_word_byte(char byte) {
    return is_ascii_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

/* The letters, digits and `_` that a text starts with. */
static inline Str leading_word(Str text) {
    size_t length = 0;
    while (length < text.length && is_word_byte(text.data[length]))
        length++;
    return (Str){text.data, length};
}

/* Where the digits that start at `at` end. */
static inline size_t digits_end(Str text, size_t at) {
    while (at < text.length && is_ascii_digit(text.data[at]))
        at++;
    return at;
}

#endif
