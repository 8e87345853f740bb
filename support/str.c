#include "support/str.h"

#include <stdio.h>

#ifndef __clang_analyzer__
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

int str_compare(Str a, Str b) {
    size_t common = MIN(a.length, b.length);
    int order = common ? memcmp(a.data, b.data, common) : 0;
    return order ? order : COMPARE(a.length, b.length);
}

uint32_t str_index_in(Str word, const char *const *words) {
    for (uint32_t i = 0; words[i]; i++)
        if ((word.length ? word.data[0] : '\0') == words[i][0] && str_is(word, words[i]))
            return i;
    return NO_INDEX;
}

Str str_cut(Str *rest, char separator) {
    if (!rest->length)
        return STR("");
    const char *found = memchr(rest->data, separator, rest->length);
    Str head = {rest->data, found ? (size_t)(found - rest->data) : rest->length};
    *rest = str_slice(*rest, head.length + (found != NULL), rest->length);
    return head;
}

char *str_copy(Arena *arena, Str text) {
    char *copy = arena_alloc(arena, text.length + 1);
    return text.length ? memcpy(copy, text.data, text.length) : copy;
}

char *str_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = (size_t)MAX(length, 0) + 1;
    char *text = arena_alloc(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *str_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = str_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

uint64_t str_hash(Str text) {
    return XXH3_64bits(text.data, text.length);
}
