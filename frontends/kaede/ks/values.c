/* One word as a value. A number is read as far as it goes, and what is left over gets a warning. */
#include "frontends/kaede/ks/lower.h"
#include "frontends/kaede/narrow.h"
#include "support/number.h"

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
        diag_note(diagnostic, NO_SPAN, "code is written in half-width characters");
    return offered;
}

static void ignore_rest(KsLowering *lowering, Str text, size_t length) {
    if (length == text.length)
        return;
    Arena *arena = lowering->module->arena;
    Diagnostic *diagnostic = ks_ignore(lowering, utf8_trim(text_from(text, length)),
                                       str_format(arena, "the number is read as %.*s", (int)length, text.data));
    if (ks_is_number(utf8_narrowed(arena, text)))
        ks_offer_narrow(lowering, diagnostic, text);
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
