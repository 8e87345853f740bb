#include "frontends/kaede/narrow.h"

#include "frontends/common/text.h"

static void replace(Diagnostic *diagnostic, Span span, char sign) {
    if (!diagnostic->fixes.count)
        diag_fix(diagnostic, span, (Str){&sign, 1}, "write it in half-width characters");
    else if (span.start > VEC_LAST(VEC_LAST(diagnostic->fixes)->edits).span.start)
        fix_also(VEC_LAST(diagnostic->fixes), span, (Str){&sign, 1});
}

/* A string that opens with a plain quote holds any other as text. One that opens with `“` closes with `”`. */
static bool closes_string(uint32_t opener, uint32_t scalar) {
    return scalar == opener || (opener >= 0x80 && utf8_narrow_form(scalar) == utf8_narrow_form(opener));
}

static bool is_stop(uint32_t scalar, const char *stops) {
    for (size_t at = 0; stops[at];)
        if (utf8_next(str_from(stops), &at) == scalar)
            return true;
    return false;
}

bool kaede_offer_narrow(Diagnostic *diagnostic, const Source *source, Str code, const char *stops) {
    uint32_t quote = 0;
    for (size_t at = 0, next = 0; at < code.length; at = next) {
        uint32_t scalar = utf8_next(code, &next);
        char sign = ascii_form(scalar);
        if (scalar == '\n' || scalar == '\\' || (!quote && is_stop(scalar, stops)))
            break;
        if (quote && !closes_string(quote, scalar))
            continue;
        if (sign && scalar >= 0x80)
            replace(diagnostic, span_of(source, str_slice(code, at, next)), sign);
        if (sign == '"' || sign == '\'')
            quote = quote ? 0 : scalar;
    }
    return diagnostic->fixes.count > 0;
}
