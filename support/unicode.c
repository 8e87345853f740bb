#include "support/unicode.h"

#include "support/utf8.h"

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
