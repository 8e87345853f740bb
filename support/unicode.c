#include "support/unicode.h"

#include "support/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

size_t unicode_width(Str text) {
    size_t width = 0;
    for (size_t offset = 0; offset < text.length;) {
        uint32_t scalar = utf8_next(text, &offset);
        width += scalar < 0x80 || scalar == UTF8_INVALID ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)scalar);
    }
    return width;
}

bool unicode_is_word(uint32_t scalar) {
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)scalar);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

Str unicode_compose(Arena *arena, Str text) {
    utf8proc_uint8_t *composed = NULL;
    utf8proc_ssize_t length = utf8proc_map((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.length,
                                           &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (length >= 0)
        text = (Str){str_copy(arena, (Str){(const char *)composed, (size_t)length}), (size_t)length};
    free(composed);
    return text;
}
