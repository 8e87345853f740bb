#include "simulation/common/spelling.h"

#include "support/text/number.h"
#include "support/text/utf8.h"

void spelling_add_string(Buf *out, Str text) {
    buf_putc(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        char byte = text.data[i];
        if (byte == '"' || byte == '\\' || byte == '\n')
            buf_putc(out, '\\');
        buf_putc(out, byte == '\n' ? 'n' : byte);
    }
    buf_putc(out, '"');
}

void spelling_add_name(Buf *out, Str name) {
    Str rest = name;
    bool is_plain = name.length && utf8_cut_word(&rest).length == name.length && name.data[0] != '"' &&
                    !memchr(name.data, '#', name.length);
    (is_plain ? buf_add : spelling_add_string)(out, name);
}

void spelling_add_value(Buf *out, CodexDatum value) {
    switch (value.type) {
    case CODEX_NULL: buf_puts(out, "null"); break;
    case CODEX_BOOLEAN: buf_puts(out, value.number != 0 ? "true" : "false"); break;
    case CODEX_NUMBER: number_add(out, value.number); break;
    case CODEX_STRING: spelling_add_string(out, str_from(value.text)); break;
    case CODEX_ARRAY: buf_puts(out, "an array"); break;
    case CODEX_OBJECT: buf_puts(out, "an object"); break;
    }
}
