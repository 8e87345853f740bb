#include "support/notations/json.h"

#include "support/text/number.h"
#include "support/text/utf8.h"

#include <math.h>

static void new_line(Json *json) {
    if (json->indent) {
        buf_putc(json->out, '\n');
        buf_repeat(json->out, ' ', (size_t)json->indent * json->depth);
    }
}

static void start_value(Json *json) {
    if (!json->after_key && json->depth) {
        if (json->after_value)
            buf_putc(json->out, ',');
        new_line(json);
    }
    json->after_key = false;
    json->after_value = true;
}

void json_open(Json *json, char bracket) {
    start_value(json);
    buf_putc(json->out, bracket);
    json->depth++;
    json->after_value = false;
}

void json_close(Json *json, char bracket) {
    json->depth--;
    if (json->after_value)
        new_line(json);
    buf_putc(json->out, bracket);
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

void json_quote(Buf *out, Str text) {
    size_t copied = 0;
    buf_putc(out, '"');
    for (size_t offset = 0; offset < text.length;) {
        size_t start = offset;
        uint32_t scalar = (unsigned char)text.data[offset];
        if (scalar < 0x80)
            offset++;
        else
            scalar = utf8_next(text, &offset);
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

Json *json_key_str(Json *json, Str key) {
    json_str(json, key);
    buf_putc(json->out, ':');
    if (json->indent)
        buf_putc(json->out, ' ');
    json->after_key = true;
    return json;
}

Json *json_key(Json *json, const char *key) {
    return json_key_str(json, str_from(key));
}

void json_str(Json *json, Str text) {
    start_value(json);
    json_quote(json->out, text);
}

void json_text(Json *json, const char *text) {
    if (text)
        json_str(json, str_from(text));
    else
        json_nil(json);
}

void json_raw(Json *json, Str value) {
    start_value(json);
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
