#include "support/text/unicode.h"

#include "support/text/utf8.h"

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

static void free_held(void *holder) {
    free(*(utf8proc_uint8_t **)holder);
}

Str unicode_compose(Arena *arena, Str text) {
    utf8proc_uint8_t **composed = arena_alloc_with_finaliser(arena, sizeof *composed, free_held);
    utf8proc_ssize_t length = utf8proc_map((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.length, composed,
                                           UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (length == UTF8PROC_ERROR_NOMEM)
        arena_exhausted(arena);
    if (length >= 0)
        text = (Str){str_copy(arena, (Str){(const char *)*composed, (size_t)length}), (size_t)length};
    arena_finalise(composed);
    return text;
}

Str unicode_fold_name(Arena *arena, Str name) {
    Buf folded = {.arena = arena};
    name = unicode_compose(arena, name);
    for (size_t at = 0; at < name.length;) {
        size_t start = at;
        uint32_t scalar = utf8_next(name, &at);
        if (scalar == UTF8_INVALID)
            buf_add(&folded, str_slice(name, start, at));
        else
            utf8_add(&folded, (uint32_t)utf8proc_tolower((utf8proc_int32_t)scalar));
    }
    return buf_str(&folded);
}

const char *unicode_invisible_name(uint32_t scalar) {
    switch (scalar) {
    case 0x00A0: return "no-break space";
    case 0x00AD: return "soft hyphen";
    case 0x200B: return "zero width space";
    case 0x200E: return "left-to-right mark";
    case 0x200F: return "right-to-left mark";
    case 0x2060: return "word joiner";
    case 0x3164: return "hangul filler";
    case 0xFEFF: return "byte order mark";
    default: return NULL;
    }
}

const char *unicode_reveal(Arena *arena, const char *text) {
    Str whole = str_from(text);
    Buf out = {.arena = arena};
    size_t copied = 0;
    for (size_t at = 0, next = 0; at < whole.length; at = next) {
        uint32_t scalar = utf8_next(whole, &next);
        const char *name = unicode_invisible_name(scalar);
        if (name) {
            buf_printf(&out, "%.*s<U+%04X %s>", STR_ARG(str_slice(whole, copied, at)), scalar, name);
            copied = next;
        }
    }
    if (!copied)
        return text;
    buf_puts(&out, text + copied);
    return buf_str(&out).data;
}
