#include "frontends/worldcodex/syntax/abridge.h"

#include "frontends/common/text.h"

/* libyaml refuses a control character even in a comment, and ends a line at U+0085, U+2028 and U+2029. */
static bool is_ordinary(uint32_t scalar) {
    return scalar >= 0xA0 && scalar != 0x2028 && scalar != 0x2029 && scalar != 0xFEFF && scalar != 0xFFFE &&
           scalar != 0xFFFF;
}

/* Where a comment ends, or has a character that libyaml must see. Each of those starts with one of these bytes. */
static size_t skip_comment(Str text, size_t at) {
    static const char suspects[] = "\x01\x02\x03\x04\x05\x06\x07\x08\n\x0B\x0C\r\x0E\x0F\x10\x11\x12\x13\x14\x15\x16"
                                   "\x17\x18\x19\x1A\x1B\x1C\x1D\x1E\x1F\x7F\xC2\xE2\xEF";
    for (size_t next = at;;) {
        at = next += strcspn(text.data + next, suspects);
        if (at == text.length || !is_ordinary(utf8_next(text, &next)))
            return at;
    }
}

static bool starts_line(Str text, size_t at) {
    while (at && text.data[at - 1] == ' ')
        at--;
    return !at || text.data[at - 1] == '\n';
}

bool yaml_abridge(Str text, YamlCopy *copy) {
    size_t copied = 0, at = 0;
    copy->text.length = copy->shifts.count = 0;
    for (const char *sign; (sign = memchr(text.data + at, '#', text.length - at));) {
        size_t start = at = (size_t)(sign - text.data) + 1;
        if (!starts_line(text, start - 1))
            continue;
        at = skip_comment(text, start);
        if (at == start)
            continue;
        buf_add(&copy->text, str_slice(text, copied, start));
        yaml_shift(copy, at);
        copied = at;
    }
    if (copied)
        buf_add(&copy->text, text_from(text, copied));
    return copied;
}

bool yaml_may_be_cut(Str written) {
    return text_has(written, "\n") && text_has(written, "#");
}
