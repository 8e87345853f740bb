/* One word as a value. A number is read as far as it goes, and what is left over gets a warning. */
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/narrow.h"
#include "ir/names/suggest.h"
#include "support/text/number.h"
#include "support/text/unicode.h"

#include <math.h>

Diagnostic *ks_ignore(KsLowering *lowering, Str piece, const char *reason) {
    return diag(lowering->module->diags, W_IGNORED_TEXT, ks_span(lowering, piece), "`%.*s` has no effect: %s",
                STR_ARG(piece), reason);
}

bool ks_is_number(Str text) {
    return text.length && number_scan(text, &(double){0}) == text.length;
}

bool ks_is_boolean(Str text) {
    return str_is(text, "true") || str_is(text, "false");
}

bool ks_is_string(Str text) {
    return text.length > 1 && strchr("\"'", text.data[0]) && text.data[text.length - 1] == text.data[0];
}

bool ks_is_literal(Str text) {
    return ks_is_number(text) || ks_is_boolean(text) || ks_is_string(text);
}

bool ks_offer_narrow(KsLowering *lowering, Diagnostic *diagnostic, Str code) {
    Str narrow = utf8_narrowed(lowering->module->arena, code);
    if (narrow.length < code.length && ks_is_number(narrow)) {
        diag_note(diagnostic, NO_SPAN, "numbers are written with half-width digits");
        diag_fix(diagnostic, ks_span(lowering, code), narrow, "replace with `%s`", narrow.data)->certain = true;
        return true;
    }
    bool offered = kaede_offer_narrow(diagnostic, lowering->page->source, code, "");
    if (offered)
        diag_note(diagnostic, NO_SPAN, "%s", half_width_advice);
    return offered;
}

static void ignore_rest(KsLowering *lowering, Str text, size_t length) {
    if (length == text.length)
        return;
    Arena *arena = lowering->module->arena;
    Diagnostic *diagnostic = ks_ignore(lowering, utf8_trim(text_from(text, length)),
                                       str_format(arena, "the number is read as %.*s", (int)length, text.data));
    bool is_wide = ks_is_number(utf8_narrowed(arena, text)) && ks_offer_narrow(lowering, diagnostic, text);
    if (!is_wide && text.data[length] == '.')
        diag_note(diagnostic, NO_SPAN, "this takes a whole number, such as milliseconds or a volume from 0 to 100");
    else if (!is_wide && (text_has(text, ";") || text_has(text, "//")))
        diag_note(diagnostic, NO_SPAN, "a `;` starts a comment, which needs a line of its own");
    else if (!is_wide && text.data[length] == ',')
        diag_note(diagnostic, NO_SPAN, "a number has no `,` in it, and the words of a tag are separated by spaces");
}

bool ks_read_number(KsLowering *lowering, Str text, double *value) {
    size_t length = number_scan(text, value);
    if (length)
        ignore_rest(lowering, text, length);
    return length > 0;
}

static bool read_integer(KsLowering *lowering, Str text, double *value) {
    size_t length = digits_end(text, str_starts_with(text, "-") || str_starts_with(text, "+"));
    if (!number_scan(str_slice(text, 0, length), value))
        return false;
    ignore_rest(lowering, text, length);
    return true;
}

static bool read_colour(KsLowering *lowering, Str text, double *value) {
    static const char digits[] = "0123456789abcdef";
    size_t start = str_starts_with(text, "#") ? 1 : str_starts_with(text, "0x") || str_starts_with(text, "0X") ? 2 : 0;
    if (!start)
        return read_integer(lowering, text, value);
    size_t end = start;
    const char *digit;
    for (*value = 0; end < text.length && is_word_byte(text.data[end]); end++) {
        if (!(digit = strchr(digits, text.data[end] | 0x20)))
            break;
        *value = *value * 16 + (double)(digit - digits);
    }
    if (end > start)
        ignore_rest(lowering, text, end);
    return end > start;
}

CommandValue ks_read_value(KsLowering *lowering, const TagParameter *parameter, Str text) {
    CommandValue number = {.type = TYPE_NUMBER}, nothing = {0};
    switch (parameter->reading) {
    case TAG_READ_INT:
    case TAG_READ_EFFECT: return read_integer(lowering, text, &number.number) ? number : nothing;
    case TAG_READ_NUM: return ks_read_number(lowering, text, &number.number) ? number : nothing;
    case TAG_READ_COLOUR: return read_colour(lowering, text, &number.number) ? number : nothing;
    case TAG_READ_SECONDS:
        if (!ks_read_number(lowering, text, &number.number))
            return nothing;
        number.number = floor(number.number * 1000 + 0.5);
        return number;
    case TAG_READ_BOOL:
    case TAG_READ_TRUE:
        return (CommandValue){.type = TYPE_BOOLEAN, .number = str_is(text, "true") || str_is(text, "1")};
    case TAG_READ_POSITION: {
        const char *position = script_position(text);
        return position ? (CommandValue){.type = TYPE_STRING, .text = str_from(position)} : nothing;
    }
    case TAG_READ_STRING:
    case TAG_READ_LABEL: break;
    }
    if (parameter->choices && str_index_in(text, parameter->choices) == NO_INDEX)
        return nothing;
    return (CommandValue){.type = TYPE_STRING, .text = text};
}

static Diagnostic *suspect_name(KsLowering *lowering, Str text, Str extra, Str meant) {
    Diagnostic *diagnostic = diag(lowering->module->diags, W_SUSPECT_VALUE, ks_span(lowering, text),
                                  "`%.*s` becomes part of the name `%.*s`", STR_ARG(extra), STR_ARG(text));
    diagnostic->misread = diagnostic->span;
    if (meant.length)
        diag_fix(diagnostic, ks_span(lowering, text), meant, "replace with `%.*s`", STR_ARG(meant));
    return diagnostic;
}

static Str unquoted(Str text) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"「", "」"}};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (!str_starts_with(text, quotes[i][0]))
            continue;
        text = text_from(text, strlen(quotes[i][0]));
        text.length -= str_ends_with(text, quotes[i][1]) ? strlen(quotes[i][1]) : 0;
        break;
    }
    return text;
}

static void check_name(KsLowering *lowering, const Tag *tag, Str text) {
    Str key = leading_word(text), bare = unquoted(text);
    if (key.length && str_starts_with(text_from(text, key.length), "=")) {
        diag_note(
            suspect_name(lowering, text, str_slice(text, 0, key.length + 1), unquoted(text_from(text, key.length + 1))),
            NO_SPAN, "`@%s` has no key `%.*s` in this place", tag->name, STR_ARG(key));
    } else if (bare.length < text.length) {
        diag_note(suspect_name(lowering, text, str_slice(text, 0, (size_t)(bare.data - text.data)), bare), NO_SPAN,
                  "a name is written without quotes, and ends at a space");
    } else if (!lowering->has_comma && (text_has(text, ",") || text_has(text, "、"))) {
        lowering->has_comma = true;
        Diagnostic *diagnostic = suspect_name(lowering, text, text_has(text, ",") ? STR(",") : STR("、"), STR(""));
        diag_note(diagnostic, NO_SPAN, "the words of a tag are separated by spaces alone");
        diagnostic->misread = ks_rest_of_line(lowering, text);
    }
    for (size_t at = 0, next = 0; at < text.length; at = next) {
        if (unicode_invisible_name(utf8_next(text, &next))) {
            Str hidden = str_slice(text, at, next);
            diag_fix(suspect_name(lowering, text, hidden, STR("")), ks_span(lowering, hidden), STR(""),
                     "remove the invisible character");
            return;
        }
    }
}

static void check_seconds(KsLowering *lowering, Str text, double milliseconds) {
    enum { SUSPECT_SECONDS = 50 };
    if (!(milliseconds >= SUSPECT_SECONDS * 1000) || !isfinite(milliseconds))
        return;
    Span span = ks_span(lowering, text);
    Diagnostic *diagnostic =
        diag(lowering->module->diags, W_SUSPECT_VALUE, span, "this waits for %g seconds", milliseconds / 1000);
    diag_note(diagnostic, NO_SPAN, "`@wait` takes seconds, though other tags take milliseconds");
    Buf meant = {.arena = lowering->module->arena};
    number_add(&meant, milliseconds / 1e6);
    diag_fix(diagnostic, span, buf_str(&meant), "replace with `%s`", buf_str(&meant).data);
}

void ks_check_value(KsLowering *lowering, const Tag *tag, const TagParameter *parameter, Str text, CommandValue value) {
    static const char *const truths[] = {"true", "false", "1", "0", NULL};
    if (parameter->reading == TAG_READ_STRING) {
        check_name(lowering, tag, text);
    } else if (parameter->reading == TAG_READ_SECONDS) {
        check_seconds(lowering, text, value.number);
    } else if (value.type == TYPE_BOOLEAN && str_index_in(text, truths) == NO_INDEX) {
        Span span = ks_span(lowering, text);
        Diagnostic *diagnostic = diag(lowering->module->diags, W_SUSPECT_VALUE, span,
                                      "`%.*s` is read as `false`: only `true` and `1` are true", STR_ARG(text));
        suggest_from(lowering->module, diagnostic, span, text, truths);
    }
}
