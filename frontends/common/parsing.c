#include "frontends/common/parsing.h"

#include "frontends/common/text.h"
#include "ir/names/suggest.h"
#include "support/text/unicode.h"

enum { MOST_EXPECTED = 6, LONGEST_QUOTE = 30, LONGEST_MARKER = 200 };

const char half_width_advice[] = "code is written in half-width characters";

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

const char *pasted_line_advice(Str line) {
    line = utf8_trim(line);
    if (str_starts_with(line, "```"))
        return "this is a Markdown code fence; remove the line";
    if (str_starts_with(line, "<<<<<<< ") || str_starts_with(line, ">>>>>>> "))
        return "this marks an unfinished merge; keep one of the two versions, and remove the markers";
    return NULL;
}

Diagnostic *refuse_pasted_line(Module *module, DiagCode code, Span span) {
    const Source *source = span_source(&module->sources, span);
    Span line = source_line_at(source, span.start);
    const char *advice = line.end - line.start < LONGEST_MARKER ? pasted_line_advice(text_of(source, line)) : NULL;
    return advice ? diag(module->diags, code, line, "%s", advice) : NULL;
}

Diagnostic *syntax_error(Module *module, DiagCode code, Span span, const char *found, Phrases expected) {
    Diagnostic *pasted = refuse_pasted_line(module, code, span);
    if (pasted)
        return pasted;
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

/* The fix for a full-width quote that opens a string mends the one that closes it too. */
static void narrow_closing_quote(Module *module, Fix *fix, Span opener) {
    const Source *source = span_source(&module->sources, opener);
    Str rest = text_from(source->text, opener.end);
    for (size_t at = 0, next = 0; at < rest.length && !strchr("\"\n", rest.data[at]); at = next) {
        if (utf8_narrow_form(utf8_next(rest, &next)) == '"') {
            fix_also(fix, span_of(source, str_slice(rest, at, next)), STR("\""));
            return;
        }
    }
}

Diagnostic *stray_character(Module *module, DiagCode code, Span span) {
    Str text = module_text(module, span);
    uint32_t scalar = utf8_next(text, &(size_t){0});
    char narrow = utf8_narrow_form(scalar);
    Diagnostic *pasted = narrow ? NULL : refuse_pasted_line(module, code, span);
    if (pasted)
        return pasted;
    if (unicode_invisible_name(scalar))
        return diag(module->diags, code, span, "the invisible character `%.*s` cannot stand here", STR_ARG(text));
    if (!narrow)
        return diag(module->diags, code, span, "the character `%.*s` (U+%04X) cannot stand here", STR_ARG(text),
                    scalar);
    Str mended = utf8_narrowed(module->arena, text);
    const char *wanted = narrow == ' ' ? "an ordinary space" : str_format(module->arena, "`%s`", mended.data);
    Diagnostic *diagnostic = narrow == ' ' ? diag(module->diags, code, span, "a full-width space cannot stand in code")
                                           : diag(module->diags, code, span, "`%.*s` is %s", STR_ARG(text),
                                                  mended.length > 1 ? "full-width" : "a full-width character");
    diag_note(diagnostic, NO_SPAN, "code is written with half-width characters: use %s", wanted);
    Fix *fix = diag_fix(diagnostic, span, mended, "replace with %s", wanted);
    fix->certain = narrow != ' ';
    if (str_is(mended, "\""))
        narrow_closing_quote(module, fix, span);
    return diagnostic;
}

Diagnostic *never_closed(Module *module, DiagCode code, Span opener, const char *what, const char *closer) {
    Diagnostic *diagnostic = diag(module->diags, code, opener, "this %s is never closed", what);
    diag_note(diagnostic, NO_SPAN, "end it with %s", closer);
    return diagnostic;
}

void note_missing_brace(Module *module, Diagnostic *diagnostic, Span opener, Span next) {
    const Source *source = span_source(&module->sources, opener);
    uint32_t start = source_line_at(source, next.start).start;
    diag_note(diagnostic, next, "its `}` is probably missing above this line");
    diag_fix(diagnostic, (Span){source->id, start, start},
             str_from(str_format(module->arena, "%.*s}\n", STR_ARG(indentation_at(source, opener.start)))), "add `}`");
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

bool note_quote_before(Module *module, Diagnostic *diagnostic, Span word) {
    Span quote = {word.file, word.start - 1, word.start};
    if (!word.start || word.start == word.end || !str_is(module_text(module, quote), "\""))
        return false;
    char first = module_text(module, word).data[0];
    if (!is_word_byte(first) &&
        (!(first & 0x80) || utf8_narrow_form(utf8_next(module_text(module, word), &(size_t){0}))))
        return false;
    diag_note(
        diagnostic, quote,
        "this `\"` ends a string: either an earlier one lacks its end, or this is text and needs a `\\` before it");
    return true;
}

Diagnostic *surplus_brace(Module *module, DiagCode code, Span brace) {
    Diagnostic *diagnostic = diag(module->diags, code, brace, "this `}` closes nothing");
    diag_note(diagnostic, NO_SPAN, "remove it, or open a block above");
    return diagnostic;
}

Diagnostic *missing_opener(Module *module, DiagCode code, Span last) {
    Diagnostic *diagnostic = diag(module->diags, code, last, "a `{` is missing after this, on the same line");
    diag_fix(diagnostic, (Span){last.file, last.end, last.end}, STR(" {"), "add `%c`", '{');
    return diagnostic;
}
