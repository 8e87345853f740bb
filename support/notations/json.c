#include "support/notations/json.h"

#include "support/text/number.h"
#include "support/text/swar.h"
#include "support/text/utf8.h"

#include <math.h>

/* Starts a line, at a place with room for the indentation and a word more, since the spaces are written a word at a
 * time. Gives where the line goes on. */
static inline char *new_line(const Json *json, char *to) {
    size_t spaces = (size_t)json->indent * json->depth, at = 0;
    *to++ = '\n';
    do
        memcpy(to + at, "        ", WORD_SIZE);
    while ((at += WORD_SIZE) < spaces);
    return to + spaces;
}

static inline char *reserve(Json *json, size_t room) {
    return buf_reserve(json->out, (size_t)json->indent * json->depth + 2 * (size_t)WORD_SIZE + room);
}

static inline void end_at(Buf *out, const char *end) {
    out->length = (size_t)(end - out->data);
}

/* Writes what stands before a value or a key, and gives a place with room for that many bytes. */
static inline char *start_value(Json *json, size_t room) {
    char *to = reserve(json, room);
    if (!json->after_key && json->depth) {
        if (json->after_value)
            *to++ = ',';
        if (json->indent)
            to = new_line(json, to);
    }
    json->after_key = false;
    json->after_value = true;
    return to;
}

void json_open(Json *json, char bracket) {
    char *to = start_value(json, 1);
    *to++ = bracket;
    end_at(json->out, to);
    json->depth++;
    json->after_value = false;
}

void json_close(Json *json, char bracket) {
    json->depth--;
    char *to = reserve(json, 1);
    if (json->after_value && json->indent)
        to = new_line(json, to);
    *to++ = bracket;
    end_at(json->out, to);
    json->after_value = true;
}

static void add_escape(Buf *out, unsigned char byte) {
    static const char special[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *found = memchr(special, byte, sizeof special - 1);
    if (found)
        buf_add(out, (Str){(char[]){'\\', letters[found - special]}, 2});
    else
        buf_printf(out, "\\u%04x", byte);
}

static NOINLINE void quote_with_escapes(Buf *out, Str text) {
    size_t copied = 0;
    buf_putc(out, '"');
    for (size_t offset = 0; offset < text.length;) {
        size_t start = offset;
        uint32_t scalar = utf8_next(text, &offset);
        if (LIKELY(scalar >= ' ' && scalar != '"' && scalar != '\\' && scalar != UTF8_INVALID))
            continue;
        buf_add(out, str_slice(text, copied, start));
        copied = offset;
        if (scalar == UTF8_INVALID)
            utf8_add(out, 0xFFFD);
        else
            add_escape(out, (unsigned char)scalar);
    }
    buf_add(out, str_slice(text, copied, text.length));
    buf_putc(out, '"');
}

static inline uint64_t any_byte_is_escaped(uint64_t word) {
    return any_byte_below(word, ' ') | any_byte_is(word, '"') | any_byte_is(word, '\\');
}

/* Copies text of at least a word, a word at a time. False if it needs an escape or is not UTF-8. */
static bool copy_long_text(char *to, Str text) {
    uint64_t escaped = 0, all = 0;
    for (size_t at = 0; at < text.length; at += WORD_SIZE) {
        size_t start = MIN(at, text.length - WORD_SIZE); /* the last word overlaps the one before */
        uint64_t word = word_at(text.data + start);
        memcpy(to + start, &word, WORD_SIZE);
        escaped |= any_byte_is_escaped(word);
        all |= word;
    }
    return !escaped && (!(all & EVERY_BYTE(0x80)) || utf8_valid_length(text) == text.length);
}

static inline bool copy_short_text(char *to, Str text) {
    uint64_t word = EVERY_BYTE(' ');
    for (size_t at = 0; at < text.length; at++)
        word = word << 8 | (uint8_t)(to[at] = text.data[at]);
    return !any_byte_is_escaped(word) && (!(word & EVERY_BYTE(0x80)) || utf8_valid_length(text) == text.length);
}

/* `to` is a place in `out` with room for the text and its quotes. Most text needs no escape, so it is copied as it is,
 * and written again if that proves wrong. */
static inline void quote_at(Buf *out, char *to, Str text) {
    if (LIKELY(text.length < WORD_SIZE ? copy_short_text(to + 1, text) : copy_long_text(to + 1, text))) {
        to[0] = to[text.length + 1] = '"';
        end_at(out, to + text.length + 2);
    } else {
        end_at(out, to);
        quote_with_escapes(out, text);
    }
}

void json_quote(Buf *out, Str text) {
    quote_at(out, buf_reserve(out, text.length + 2), text);
}

Json *json_key_str(Json *json, Str key) {
    quote_at(json->out, start_value(json, key.length + 2), key);
    memcpy(buf_reserve(json->out, 2), ": ", 2);
    json->out->length += json->indent ? 2 : 1;
    json->after_key = true;
    return json;
}

void json_str(Json *json, Str text) {
    quote_at(json->out, start_value(json, text.length + 2), text);
}

void json_text(Json *json, const char *text) {
    if (text)
        json_str(json, str_from(text));
    else
        json_nil(json);
}

void json_raw(Json *json, Str value) {
    end_at(json->out, start_value(json, value.length));
    buf_add(json->out, value);
}

void json_number(Json *json, double value) {
    char text[NUMBER_TEXT_SIZE];
    json_raw(json, isfinite(value) ? number_format(text, value) : STR("null"));
}

void json_int(Json *json, int64_t value) {
    char text[NUMBER_TEXT_SIZE];
    json_raw(json, number_format_integer(text, value));
}

void json_bool(Json *json, bool value) {
    json_raw(json, value ? STR("true") : STR("false"));
}

void json_nil(Json *json) {
    json_raw(json, STR("null"));
}
