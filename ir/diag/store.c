#include "ir/diag/store.h"

#include "support/wire.h"

static void store_part(Buf *out, Span span, Str text) {
    wire_add_number(out, span.file);
    wire_add_number(out, span.start);
    wire_add_number(out, span.end);
    wire_add_text(out, text);
}

static Edit restore_part(WireReader *reader) {
    Edit part;
    part.span.file = wire_at_most(reader, UINT32_MAX);
    part.span.start = wire_at_most(reader, UINT32_MAX);
    part.span.end = wire_at_most(reader, UINT32_MAX);
    part.text = wire_text(reader);
    return part;
}

void diag_store(const Diagnostics *diags, Buf *out) {
    FOR_EACH (Diagnostic *const, it, diags->list) {
        const Diagnostic *diagnostic = *it;
        wire_add_number(out, diagnostic->code);
        store_part(out, diagnostic->span, str_from(diagnostic->message));
        wire_add_text(out, diagnostic->data);
        wire_add_number(out, diagnostic->notes.count);
        FOR_EACH (const Note, note, diagnostic->notes)
            store_part(out, note->span, str_from(note->message));
        wire_add_number(out, diagnostic->fixes.count);
        FOR_EACH (Fix *const, fix, diagnostic->fixes) {
            wire_add_text(out, str_from((*fix)->title));
            wire_add_number(out, (*fix)->certain);
            wire_add_number(out, (*fix)->edits.count);
            FOR_EACH (const Edit, edit, (*fix)->edits)
                store_part(out, edit->span, edit->text);
        }
    }
}

static void restore_fix(Diagnostic *diagnostic, WireReader *reader) {
    Str title = wire_text(reader);
    bool certain = wire_at_most(reader, 1);
    uint32_t count = wire_count(reader);
    Edit edit = restore_part(reader);
    Fix *fix = diag_fix(diagnostic, edit.span, edit.text, "%.*s", STR_ARG(title));
    fix->certain = certain;
    for (; count > 1; count--) {
        edit = restore_part(reader);
        fix_also(fix, edit.span, edit.text);
    }
}

void diag_restore(Diagnostics *diags, Str stored) {
    for (WireReader reader = {stored, false}; reader.rest.length;) {
        DiagCode code = wire_at_most(&reader, DIAG_CODE_COUNT - 1);
        Edit part = restore_part(&reader);
        Diagnostic *diagnostic = diag(diags, code, part.span, "%.*s", STR_ARG(part.text));
        Str data = wire_text(&reader);
        diagnostic->data = (Str){str_copy(diags->arena, data), data.length};
        for (uint32_t notes = wire_count(&reader); notes; notes--) {
            part = restore_part(&reader);
            diag_note(diagnostic, part.span, "%.*s", STR_ARG(part.text));
        }
        for (uint32_t fixes = wire_count(&reader); fixes; fixes--)
            restore_fix(diagnostic, &reader);
    }
}
