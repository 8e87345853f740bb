#include "frontends/worldcodex/yaml/abridge.h"

#include "frontends/common/text.h"
#include "support/text/swar.h"

/* Whether a character that libyaml must see may start at any of eight bytes; it reads one byte more. Even in a comment
 * libyaml refuses control characters, U+FEFF, U+FFFE and U+FFFF, and ends a line at U+0085, U+2028 and U+2029. */
static uint64_t any_is_suspect(const char *bytes) {
    uint64_t first = word_at(bytes), second = word_at(bytes + 1);
    uint64_t e2_80 = (first ^ EVERY_BYTE(0xE2)) | (second ^ EVERY_BYTE(0x80));
    uint64_t ef_bb_or_bf = (first ^ EVERY_BYTE(0xEF)) | ((second | EVERY_BYTE(0x04)) ^ EVERY_BYTE(0xBF));
    return any_byte_below(first, ' ') | any_byte_is(first, 0x7F) | any_byte_is(first, '\xC2') | any_byte_is(e2_80, 0) |
           any_byte_is(ef_bb_or_bf, 0);
}

/* A short comment is not worth it. The last word that is tested overlaps the one before. */
static bool can_cut(Str comment) {
    if (comment.length < WORD_SIZE)
        return false;
    uint64_t suspects = any_is_suspect(comment.data + comment.length - WORD_SIZE);
    for (size_t at = 0; at + WORD_SIZE < comment.length; at += WORD_SIZE)
        suspects |= any_is_suspect(comment.data + at);
    return !suspects;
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
        Str rest = text_from(text, start), comment = str_cut(&rest, '\n');
        at += comment.length;
        if (!starts_line(text, start - 1) || !can_cut(comment))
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
