#include "ir/diag/diag.h"

#include "support/text/unicode.h"

const CodeInfo diag_codes[DIAG_CODE_COUNT] = {
    [NO_CODE] = {"", "", SEVERITY_ERROR},
#define CODE(name, severity, meaning) [name] = {#name, meaning, SEVERITY_##severity},
#include "ir/diag/codes.def"
#undef CODE
};

DiagCode diag_code_named(Str name) {
    for (DiagCode code = NO_CODE + 1; code < DIAG_CODE_COUNT; code++)
        if (str_is(name, diag_codes[code].name))
            return code;
    return NO_CODE;
}

static bool is_new(Diagnostics *diags, const Diagnostic *diagnostic) {
    Span span = diagnostic->span;
    uint64_t parts[] = {key_of_pair(diagnostic->code, span.file), key_of_pair(span.start, span.end),
                        str_hash(str_from(diagnostic->message))};
    uint64_t key = str_hash((Str){(const char *)parts, sizeof parts});
    const Diagnostic *earlier = map_get(&diags->seen, key);
    map_put(diags->arena, &diags->seen, key, diagnostic);
    return !earlier || !span_equal(earlier->span, span) || strcmp(earlier->message, diagnostic->message) != 0;
}

static Diagnostic *create(Diagnostics *diags, DiagCode code, Span span, const char *message) {
    Diagnostic *diagnostic = NEW(diags->arena, Diagnostic);
    *diagnostic = (Diagnostic){
        .code = code, .severity = diag_codes[code].severity, .span = span, .message = message, .arena = diags->arena};
    diagnostic->unlisted = diag_is_allowed(diags, code, span) || !is_new(diags, diagnostic);
    if (!diagnostic->unlisted)
        VEC_PUSH(diags->arena, &diags->list, diagnostic);
    diags->errors += diagnostic->severity == SEVERITY_ERROR;
    return diagnostic;
}

static Diagnostic *overflow(Diagnostics *diags, DiagCode code, Span span) {
    if (!diags->overflow) {
        const char *message = str_format(diags->arena, "after %d diagnostics, no more are listed", DIAGNOSTIC_LIMIT);
        diags->overflow = arena_copy(diags->arena, create(diags, E_LIMIT, span, message), sizeof(Diagnostic));
        diags->overflow->unlisted = true;
    }
    diags->errors += diag_codes[code].severity == SEVERITY_ERROR;
    return diags->overflow;
}

Diagnostic *diag(Diagnostics *diags, DiagCode code, Span span, const char *format, ...) {
    if (diags->list.count >= DIAGNOSTIC_LIMIT)
        return overflow(diags, code, span);
    va_list arguments;
    va_start(arguments, format);
    const char *message = str_vformat(diags->arena, format, arguments);
    va_end(arguments);
    return create(diags, code, span, unicode_reveal(diags->arena, message));
}

void diag_withdraw(Diagnostics *diags, uint32_t kept, uint32_t errors) {
    /* Without its place, a diagnostic is no longer the earlier one of any repeat. */
    while (diags->list.count > kept)
        diags->list.items[--diags->list.count]->span = NO_SPAN;
    diags->errors = errors;
    diags->overflow = kept < DIAGNOSTIC_LIMIT ? NULL : diags->overflow;
}

void diag_note(Diagnostic *diagnostic, Span span, const char *format, ...) {
    if (diagnostic->unlisted)
        return;
    va_list arguments;
    va_start(arguments, format);
    Note note = {span, unicode_reveal(diagnostic->arena, str_vformat(diagnostic->arena, format, arguments))};
    va_end(arguments);
    VEC_PUSH(diagnostic->arena, &diagnostic->notes, note);
}

Fix *diag_fix(Diagnostic *diagnostic, Span span, Str text, const char *title, ...) {
    Fix *fix = NEW(diagnostic->arena, Fix);
    fix->arena = diagnostic->arena;
    va_list arguments;
    va_start(arguments, title);
    fix->title = str_vformat(fix->arena, title, arguments);
    va_end(arguments);
    fix_also(fix, span, text);
    VEC_PUSH(fix->arena, &diagnostic->fixes, fix);
    return fix;
}

void fix_also(Fix *fix, Span span, Str text) {
    VEC_PUSH(fix->arena, &fix->edits, (Edit){span, {str_copy(fix->arena, text), text.length}});
}

Json *diag_data_start(Diagnostics *diags, const char *kind) {
    Json *data = NEW(diags->arena, Json);
    data->out = NEW(diags->arena, Buf);
    data->out->arena = diags->arena;
    json_open(data, '{');
    json_text(json_key(data, "kind"), kind);
    return data;
}

void diag_data_finish(Json *data, Diagnostic *diagnostic) {
    json_close(data, '}');
    diagnostic->data = buf_str(data->out);
}
