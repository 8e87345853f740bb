/* Diagnostics for editors and scripts. docs/tools/diagnostics.md gives the shape, which is a promise. */
#include "ir/diag/report.h"

static void write_range(Json *json, const Source *source, Span span, bool with_end) {
    Position start = source_position(source, span.start, COLUMN_SCALARS);
    json_int(json_key(json, "line"), start.line);
    json_int(json_key(json, "col"), start.column);
    if (with_end) {
        Position end = source_position(source, span.end, COLUMN_SCALARS);
        json_int(json_key(json, "end_line"), end.line);
        json_int(json_key(json, "end_col"), end.column);
    }
}

static void write_note(Json *json, const Sources *sources, const Note *note) {
    const Source *source = span_source(sources, note->span);
    json_open(json, '{');
    if (source) {
        json_text(json_key(json, "file"), source->path);
        write_range(json, source, note->span, false);
    }
    json_text(json_key(json, "message"), note->message);
    json_close(json, '}');
}

static void write_edit(Json *json, const Sources *sources, const Edit *edit) {
    write_range(json, span_source(sources, edit->span), edit->span, true);
    json_str(json_key(json, "text"), edit->text);
}

static void write_fix(Json *json, const Sources *sources, const Fix *fix) {
    json_open(json, '{');
    json_text(json_key(json, "title"), fix->title);
    write_edit(json, sources, &fix->edits.items[0]);
    if (fix->certain)
        json_bool(json_key(json, "certain"), true);
    if (fix->edits.count > 1) {
        json_open(json_key(json, "more"), '[');
        for (uint32_t i = 1; i < fix->edits.count; i++) {
            json_open(json, '{');
            write_edit(json, sources, &fix->edits.items[i]);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_close(json, '}');
}

void finding_json(const Finding *finding, Json *json) {
    const Diagnostic *diagnostic = finding->diagnostic;
    const Source *source = span_source(finding->sources, diagnostic->span);
    json_open(json, '{');
    if (source)
        json_text(json_key(json, "file"), source->path);
    json_text(json_key(json, "code"), diag_codes[diagnostic->code].name);
    json_text(json_key(json, "severity"), severity_word(diagnostic->severity));
    if (source)
        write_range(json, source, diagnostic->span, true);
    json_text(json_key(json, "primary"), diagnostic->message);
    if (diagnostic->notes.count) {
        json_open(json_key(json, "notes"), '[');
        FOR_EACH (const Note, note, diagnostic->notes)
            write_note(json, finding->sources, note);
        json_close(json, ']');
    }
    if (diagnostic->fixes.count) {
        json_open(json_key(json, "fixes"), '[');
        FOR_EACH (Fix *const, fix, diagnostic->fixes)
            write_fix(json, finding->sources, *fix);
        json_close(json, ']');
    }
    if (diagnostic->data.length)
        json_raw(json_key(json, "data"), diagnostic->data);
    json_close(json, '}');
}

void report_json(const Report *report, Json *json) {
    json_open(json, '[');
    FOR_EACH (const Finding, finding, report->findings)
        finding_json(finding, json);
    json_close(json, ']');
}
