#include "support/tables/types.h"

void type_add(Buf *out, Type type) {
    static const char *const names[] = {"number", "string", "boolean", "null", "array", "object", "entity"};
    if (type == TYPE_NONE || type == TYPE_ANY) {
        buf_puts(out, type ? "any" : "none");
        return;
    }
    const char *separator = "";
    for (size_t bit = 0; bit < COUNT_OF(names); bit++) {
        if (type >> bit & 1) {
            buf_printf(out, "%s%s", separator, names[bit]);
            separator = " | ";
        }
    }
}

const char *type_name(Arena *arena, Type type) {
    Buf out = {.arena = arena};
    type_add(&out, type);
    return buf_str(&out).data;
}

const char *type_phrase(Arena *arena, Type type) {
    static const char *const phrases[] = {"a number", "a string", "a boolean", "null", "an array", "an object"};
    Buf out = {.arena = arena};
    for (size_t bit = 0; bit < COUNT_OF(phrases); bit++)
        if (type >> bit & 1)
            buf_printf(&out, "%s%s", before_alternative(!out.length, !(type >> (bit + 1))), phrases[bit]);
    return buf_str(&out).data;
}
