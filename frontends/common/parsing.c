#include "frontends/common/parsing.h"

#include "ir/suggest.h"
#include "support/utf8.h"

enum { MOST_EXPECTED = 6, LONGEST_QUOTE = 30 };

char *scanner_buffer(Arena *arena, const Source *source, size_t *size) {
    *size = source->text.length + 2;
    return memcpy(arena_alloc(arena, *size), source->text.data, source->text.length);
}

Diagnostic *syntax_error(Module *module, DiagCode code, Span span, const char *found, const char *const *expected,
                         size_t count) {
    VEC(const char *) distinct = {0};
    for (size_t i = 0; i < count; i++) {
        bool repeated = false;
        FOR_EACH (const char *, earlier, distinct)
            repeated |= strcmp(*earlier, expected[i]) == 0;
        if (!repeated)
            VEC_PUSH(module->arena, &distinct, expected[i]);
    }
    Buf message = {.arena = module->arena};
    bool listed = distinct.count && distinct.count <= MOST_EXPECTED;
    for (uint32_t i = 0; listed && i < distinct.count; i++)
        buf_printf(&message, "%s%s", i == 0 ? "expected " : i + 1 < distinct.count ? ", " : " or ", distinct.items[i]);
    buf_puts(&message, listed ? ", but found " : "did not expect ");
    Str text = module_text(module, span), quoted = str_slice(text, 0, utf8_offset(text, LONGEST_QUOTE));
    if (found)
        buf_puts(&message, found);
    else
        buf_printf(&message, "`%.*s%s`", STR_ARG(quoted), quoted.length < text.length ? "..." : "");
    Diagnostic *diagnostic = diag(module->diags, code, span, "%s%s", buf_str(&message).data, listed ? "" : " here");

    Suggestion suggestion;
    suggest_start(&suggestion, module, found || utf8_count(text) < 2 ? STR("") : text);
    FOR_EACH (const char *, phrase, distinct)
        if ((*phrase)[0] == '`' && (*phrase)[1] >= 'a' && (*phrase)[1] <= 'z')
            suggest_offer(&suggestion, (Str){*phrase + 1, strcspn(*phrase + 1, "`")});
    suggest_finish(&suggestion, diagnostic, span);
    return diagnostic;
}

char stray_character(Module *module, DiagCode code, Span span) {
    Str text = module_text(module, span);
    uint32_t scalar = utf8_next(text, &(size_t){0});
    char narrow = utf8_narrow_form(scalar);
    if (!narrow) {
        diag(module->diags, code, span, "the character `%.*s` (U+%04X) cannot stand here", STR_ARG(text), scalar);
        return 0;
    }
    const char *wanted = narrow == ' ' ? "an ordinary space" : str_format(module->arena, "`%c`", narrow);
    Diagnostic *diagnostic = narrow == ' '
                                 ? diag(module->diags, code, span, "a full-width space cannot stand in code")
                                 : diag(module->diags, code, span, "`%.*s` is a full-width character", STR_ARG(text));
    diag_note(diagnostic, NO_SPAN, "code is written with half-width characters: use %s", wanted);
    diag_fix(diagnostic, span, (Str){&narrow, 1}, "replace with %s", wanted)->certain = narrow != ' ';
    return narrow;
}
