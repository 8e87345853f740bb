#include "frontends/common/parsing.h"

#include "frontends/common/text.h"
#include "ir/suggest.h"

enum { MOST_EXPECTED = 6, LONGEST_QUOTE = 30 };

bool phrases_have(Phrases phrases, const char *phrase) {
    FOR_EACH (const char *, it, phrases)
        if (strcmp(*it, phrase) == 0)
            return true;
    return false;
}

static void suggest_keyword(Module *module, Diagnostic *diagnostic, Span span, Phrases expected) {
    Suggestion suggestion;
    suggest_start(&suggestion, module, module_text(module, span));
    FOR_EACH (const char *, phrase, expected)
        if ((*phrase)[0] == '`' && is_word_byte((*phrase)[1]))
            suggest_offer(&suggestion, leading_word(str_from(*phrase + 1)));
    suggest_finish(&suggestion, diagnostic, span);
}

Diagnostic *syntax_error(Module *module, DiagCode code, Span span, const char *found, Phrases expected) {
    Buf message = {.arena = module->arena};
    bool listed = expected.count && expected.count <= MOST_EXPECTED;
    buf_puts(&message, listed ? "expected " : "");
    for (uint32_t i = 0; listed && i < expected.count; i++)
        buf_printf(&message, "%s%s", before_alternative(i == 0, i + 1 == expected.count), expected.items[i]);
    buf_puts(&message, listed ? ", but found " : "did not expect ");
    Str text = module_text(module, span), quoted = str_slice(text, 0, utf8_offset(text, LONGEST_QUOTE));
    if (found)
        buf_puts(&message, found);
    else
        buf_printf(&message, "`%.*s%s`", STR_ARG(quoted), quoted.length < text.length ? "..." : "");
    Diagnostic *diagnostic = diag(module->diags, code, span, "%s%s", buf_str(&message).data, listed ? "" : " here");
    if (!found && utf8_count(quoted) > 1)
        suggest_keyword(module, diagnostic, span, expected);
    return diagnostic;
}

Diagnostic *stray_character(Module *module, DiagCode code, Span span) {
    Str text = module_text(module, span);
    uint32_t scalar = utf8_next(text, &(size_t){0});
    char narrow = utf8_narrow_form(scalar);
    if (!narrow)
        return diag(module->diags, code, span, "the character `%.*s` (U+%04X) cannot stand here", STR_ARG(text),
                    scalar);
    Str mended = utf8_narrowed(module->arena, text);
    const char *wanted = narrow == ' ' ? "an ordinary space" : str_format(module->arena, "`%s`", mended.data);
    Diagnostic *diagnostic = narrow == ' ' ? diag(module->diags, code, span, "a full-width space cannot stand in code")
                                           : diag(module->diags, code, span, "`%.*s` is %s", STR_ARG(text),
                                                  mended.length > 1 ? "full-width" : "a full-width character");
    diag_note(diagnostic, NO_SPAN, "code is written with half-width characters: use %s", wanted);
    diag_fix(diagnostic, span, mended, "replace with %s", wanted)->certain = narrow != ' ';
    return diagnostic;
}

Diagnostic *never_closed(Module *module, DiagCode code, Span opener, const char *what, const char *closer) {
    Diagnostic *diagnostic = diag(module->diags, code, opener, "this %s is never closed", what);
    diag_note(diagnostic, NO_SPAN, "end it with %s", closer);
    return diagnostic;
}

Diagnostic *unclosed_string(Module *module, DiagCode code, Span span) {
    Str text = module_text(module, span);
    char quote = text.data[0];
    Span wide_quote = NO_SPAN;
    for (size_t at = 0, next = 0; at < text.length; at = next)
        if (utf8_narrow_form(utf8_next(text, &next)) == quote)
            wide_quote = (Span){span.file, span.start + (uint32_t)at, span.start + (uint32_t)next};
    Diagnostic *diagnostic = diag(module->diags, code, span, "this string is not closed");
    if (wide_quote.file) {
        diag_note(diagnostic, wide_quote, "`%.*s` is only text: a string ends with a half-width `%c`",
                  STR_ARG(module_text(module, wide_quote)), quote);
        diag_fix(diagnostic, wide_quote, (Str){&quote, 1}, "replace with `%c`", quote);
    } else {
        diag_note(diagnostic, NO_SPAN, "end it with `%c` on the same line", quote);
    }
    return diagnostic;
}

Diagnostic *nested_too_deep(Module *module, DiagCode code, Span span, int limit) {
    return diag(module->diags, code, span, "this is nested more than %d deep", limit);
}
