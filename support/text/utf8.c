#include "support/text/utf8.h"

#include "support/text/swar.h"

/* Whether a character of three bytes starts there whose lead is neither E0 nor ED, so that it cannot be overlong or a
 * surrogate. Nearly all of Japanese is so. */
static inline bool is_plain_triple(Str text, size_t offset) {
    const unsigned char *at = (const unsigned char *)text.data + offset;
    return text.length - offset >= 3 && at[0] > 0xE0 && at[0] < 0xF0 && at[0] != 0xED &&
           ((at[1] | at[2] << 8) & 0xC0C0) == 0x8080;
}

static NOINLINE uint32_t decode_any(Str text, size_t *offset) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const char *at = text.data + (*offset)++;
    uint32_t scalar = (unsigned char)*at;
    size_t extra = scalar >= 0xF0 ? 3 : scalar >= 0xE0 ? 2 : 1;
    if (scalar < 0xC2 || scalar > 0xF4 || text.length - *offset < extra)
        return UTF8_INVALID;
    scalar &= 0x3Fu >> extra;
    for (size_t i = 1; i <= extra; i++) {
        if (!utf8_is_continuation(at[i]))
            return UTF8_INVALID;
        scalar = scalar << 6 | (at[i] & 0x3F);
    }
    if (scalar < least[extra] || scalar > 0x10FFFF || (scalar >= 0xD800 && scalar <= 0xDFFF))
        return UTF8_INVALID;
    *offset += extra;
    return scalar;
}

static inline uint32_t next_scalar(Str text, size_t *offset) {
    const unsigned char *at = (const unsigned char *)text.data + *offset;
    if (at[0] < 0x80) {
        *offset += 1;
        return at[0];
    }
    if (!is_plain_triple(text, *offset))
        return decode_any(text, offset);
    *offset += 3;
    return (at[0] & 0xFu) << 12 | (at[1] & 0x3Fu) << 6 | (at[2] & 0x3Fu);
}

uint32_t utf8_next(Str text, size_t *offset) {
    return next_scalar(text, offset);
}

/* The same test for two characters in a row. Eight bytes must be there. One mask checks the top bits of all six, and
 * `leads` has a bit for each of the leads E0 to EF, which is clear for E0 and ED. */
static inline bool are_plain_triples(const char *at) {
    const unsigned leads = 0xDFFE;
    return (word_at(at) & word_at("\xF0\xC0\xC0\xF0\xC0\xC0\0")) == word_at("\xE0\x80\x80\xE0\x80\x80\0") &&
           leads >> (at[0] & 0xF) & leads >> (at[3] & 0xF) & 1;
}

size_t utf8_valid_length(Str text) {
    size_t offset = 0;
    while (offset < text.length) {
        while (text.length - offset >= WORD_SIZE && !(word_at(text.data + offset) & EVERY_BYTE(0x80)))
            offset += WORD_SIZE;
        while (offset < text.length && !(text.data[offset] & 0x80))
            offset++;
        size_t start = offset;
        while (text.length - offset >= WORD_SIZE && are_plain_triples(text.data + offset))
            offset += 6;
        while (is_plain_triple(text, offset))
            offset += 3;
        size_t next = offset;
        if (offset == start && offset < text.length && decode_any(text, &next) == UTF8_INVALID)
            break;
        offset = next;
    }
    return offset;
}

size_t utf8_count(Str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += !utf8_is_continuation(text.data[i]);
    return count;
}

size_t utf8_offset(Str text, size_t index) {
    for (size_t i = 0; i < text.length; i++)
        if (!utf8_is_continuation(text.data[i]) && index-- == 0)
            return i;
    return text.length;
}

void utf8_add(Buf *buf, uint32_t scalar) {
    static const unsigned char lead[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (scalar >= 0x80) + (scalar >= 0x800) + (scalar >= 0x10000);
    buf_putc(buf, (char)(lead[extra] | scalar >> 6 * extra));
    while (extra--)
        buf_putc(buf, (char)(0x80 | (scalar >> 6 * extra & 0x3F)));
}

static bool is_rare_space(uint32_t scalar) {
    return scalar == 0xA0 || scalar == 0x1680 || (scalar >= 0x2000 && scalar <= 0x200A) || scalar == 0x2028 ||
           scalar == 0x2029 || scalar == 0x202F || scalar == 0x205F;
}

static inline bool is_space(uint32_t scalar) {
    if (scalar < 0x80)
        return scalar <= ' ' && (scalar == ' ' || (scalar >= '\t' && scalar <= '\r'));
    return scalar >= 0x3000 ? scalar == 0x3000 || scalar == 0xFEFF : is_rare_space(scalar);
}

bool utf8_is_space(uint32_t scalar) {
    return is_space(scalar);
}

static inline bool is_visible_ascii(char byte) {
    return byte > ' ' && byte <= '~';
}

static NOINLINE Str trim_any(Str text) {
    size_t start = 0, end = text.length;
    for (size_t next = 0; start < end && is_space(next_scalar(text, &next));)
        start = next;
    while (end > start) {
        size_t last = end - 1;
        while (last > start && utf8_is_continuation(text.data[last]))
            last--;
        if (!is_space(next_scalar(text, &(size_t){last})))
            break;
        end = last;
    }
    return str_slice(text, start, end);
}

/* Most text that is trimmed is code, with at most one space or line end around it. */
Str utf8_trim(Str text) {
    if (!text.length)
        return text;
    size_t start = text.data[0] == ' ', end = text.length - (text.data[text.length - 1] == '\n');
    bool is_done = start < end && is_visible_ascii(text.data[start]) && is_visible_ascii(text.data[end - 1]);
    return is_done ? str_slice(text, start, end) : trim_any(text);
}

Str utf8_cut_word(Str *rest) {
    size_t end = 0;
    while (end < rest->length && is_visible_ascii(rest->data[end]))
        end++;
    for (size_t next = end; next < rest->length && !is_space(next_scalar(*rest, &next));)
        end = next;
    Str word = str_slice(*rest, 0, end);
    *rest = utf8_trim(str_slice(*rest, end, rest->length));
    return word;
}

char utf8_narrow_form(uint32_t scalar) {
    switch (scalar) {
    case 0x3000: return ' ';
    case 0x3001: return ',';
    case 0x2212: return '-';
    case 0x2018:
    case 0x2019: return '\'';
    case 0x201C:
    case 0x201D: return '"';
    default: return (char)(scalar >= 0xFF01 && scalar <= 0xFF5E ? scalar - 0xFF01 + '!' : 0);
    }
}

Str utf8_narrowed(Arena *arena, Str text) {
    Buf out = {.arena = arena};
    for (size_t at = 0, next = 0; at < text.length; at = next) {
        char narrow = utf8_narrow_form(utf8_next(text, &next));
        buf_add(&out, narrow ? (Str){&narrow, 1} : str_slice(text, at, next));
    }
    return buf_str(&out);
}

void utf8_add_printable(Buf *buf, Str text) {
    enum { CONTROL_PICTURES = 0x2400, REPLACEMENT = 0xFFFD };
    for (size_t offset = 0; offset < text.length;) {
        uint32_t scalar = utf8_next(text, &offset);
        if (scalar < ' ' && scalar != '\t' && scalar != '\n')
            scalar += CONTROL_PICTURES;
        else if (scalar == UTF8_INVALID || (scalar >= 0x7F && scalar < 0xA0) ||
                 (scalar >= 0x202A && scalar <= 0x202E) || (scalar >= 0x2066 && scalar <= 0x2069))
            scalar = REPLACEMENT;
        utf8_add(buf, scalar);
    }
}

void utf8_add_on_one_line(Buf *buf, Str text) {
    size_t start = buf->length;
    utf8_add_printable(buf, text);
    buf_str(buf);
    for (char *blank = buf->data + start; (blank = strpbrk(blank, "\t\n"));)
        *blank = ' ';
}
