/* Text as a pointer and a length. A Str owns nothing and need not end in NUL. */
#ifndef SUPPORT_STR_H
#define SUPPORT_STR_H

#include "support/arena.h"

#include <stdarg.h>
#include <string.h>

typedef struct Str {
    const char *data;
    size_t length;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})

/* The arguments of a `%.*s`. */
#define STR_ARG(text) (int)(text).length, ((text).data ? (text).data : "")

static inline Str str_from(const char *text) {
    return (Str){text, strlen(text)};
}

static inline bool str_equal(Str a, Str b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.data, b.data, a.length) == 0);
}

static inline bool str_is(Str a, const char *b) {
    return str_equal(a, str_from(b));
}

/* `text.data` must not be NULL. */
static inline Str str_slice(Str text, size_t start, size_t end) {
    return (Str){text.data + start, end - start};
}

/* Byte order, which for UTF-8 is the order of code points. */
int str_compare(Str a, Str b);

/* The first byte mostly settles it, which spares measuring a prefix that is no literal. */
static inline bool str_starts_with(Str text, const char *prefix) {
    if (!text.length || !*prefix || text.data[0] != *prefix)
        return !*prefix;
    size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.data, prefix, length) == 0;
}

static inline bool str_ends_with(Str text, const char *suffix) {
    size_t length = strlen(suffix);
    return text.length >= length && (!length || memcmp(text.data + text.length - length, suffix, length) == 0);
}

/* Its place among `words`, which end in NULL; or NO_INDEX. */
uint32_t str_index_in(Str word, const char *const *words);

/* Removes the text before the first `separator` from `rest`, with that separator, and returns it; all of `rest` if
 * there is none. */
Str str_cut(Str *rest, char separator);

/* These copy to the arena and add a NUL. */
NEVER_NULL char *str_copy(Arena *arena, Str text);
NEVER_NULL char *str_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL char *str_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* What stands before an item of "a, b or c". */
static inline const char *before_alternative(bool first, bool last) {
    return first ? "" : last ? " or " : ", ";
}

/* The same for "a, b and c". */
static inline const char *before_addition(bool first, bool last) {
    return first ? "" : last ? " and " : ", ";
}

/* The ending of a regular noun that follows a count. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* XXH3: the same on every machine, so it may be stored. */
uint64_t str_hash(Str text);

#endif
