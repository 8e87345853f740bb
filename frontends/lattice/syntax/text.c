/* From quoted strings and prose as they are written to the text that they stand for. */
#include "frontends/common/text.h"
#include "frontends/lattice/syntax/syntax.h"

Str lattice_decode_string(Arena *arena, Str written) {
    return text_unescape(arena, written, (Escapes){"\"\\nt", "\"\\\n\t", false});
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static Str indentation_of(Str line) {
    size_t length = 0;
    while (length < line.length && is_blank(line.data[length]))
        length++;
    return str_slice(line, 0, length);
}

/* The next line, without the blanks at its end. */
static Str cut_line(Str *rest) {
    Str line = str_cut(rest, '\n');
    while (line.length && is_blank(line.data[line.length - 1]))
        line.length--;
    return line;
}

static size_t shared_indentation(Str lines) {
    Str shared = {0};
    while (lines.length) {
        Str line = cut_line(&lines);
        if (!line.length)
            continue;
        if (!shared.data)
            shared = indentation_of(line);
        size_t same = 0;
        while (same < shared.length && same < line.length && line.data[same] == shared.data[same])
            same++;
        shared.length = same;
    }
    return shared.length;
}

Str lattice_decode_prose(Arena *arena, Str written) {
    Str text = cut_line(&written);
    text = str_slice(text, indentation_of(text).length, text.length);
    if (written.length) {
        Buf out = {.arena = arena};
        buf_add(&out, text);
        size_t indentation = shared_indentation(written);
        for (size_t breaks = 1; written.length; breaks++) {
            Str line = cut_line(&written);
            if (!line.length)
                continue;
            buf_repeat(&out, '\n', out.length ? breaks : 0);
            buf_add(&out, str_slice(line, indentation, line.length));
            breaks = 0;
        }
        text = buf_str(&out);
    }
    return text_unescape(arena, text, (Escapes){"{}\\", "{}\\", false});
}
