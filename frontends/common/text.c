#include "frontends/common/text.h"

Str indentation_at(const Source *source, uint32_t offset) {
    Str line = text_of(source, source_line_at(source, offset)), rest = utf8_trim(line);
    return rest.length ? str_slice(line, 0, (size_t)(rest.data - line.data)) : line;
}

Str trimmed_line_at(const Source *source, uint32_t offset) {
    return utf8_trim(text_of(source, source_line_at(source, offset)));
}

Str text_unescape(Arena *arena, Str text, Escapes escapes) {
    if (!text.length || !memchr(text.data, '\\', text.length))
        return text;
    Buf out = {.arena = arena};
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.data[at];
        if (byte == '\\' && at + 1 < text.length) {
            const char *listed = strchr(escapes.letters, text.data[at + 1]);
            if (listed || escapes.others_are_literal)
                byte = text.data[++at];
            if (listed)
                byte = escapes.meanings[listed - escapes.letters];
        }
        buf_putc(&out, byte);
    }
    return buf_str(&out);
}
