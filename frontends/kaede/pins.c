#include "frontends/kaede/pins.h"

#include "frontends/common/text.h"

void kaede_note_pin(Module *module, Pins *pins, Span comment, const char *opener) {
    const Source *source = span_source(&module->sources, comment);
    Str text = utf8_trim(text_of(source, comment));
    if (!str_starts_with(text, opener))
        return;
    Str rest = text_from(text, strlen(opener)), id = utf8_trim(rest);
    Str line = trimmed_line_at(source, comment.start);
    bool is_longer_word = id.length && id.data == rest.data;
    if (line.data == text.data && !is_longer_word)
        VEC_PUSH(module->arena, pins, (Pin){span_of(source, text), span_of(source, id)});
}
