/* Diagnostics as SARIF 2.1.0, which code review tools read. */
#include "ir/diag/report.h"

#include "support/notations/uri.h"

static void write_text(Json *json, const char *key, const char *text) {
    json_open(json_key(json, key), '{');
    json_text(json_key(json, "text"), text);
    json_close(json, '}');
}

/* In a message `{0}` is a placeholder, so a brace that is only text is doubled (section 3.11.5). */
static void write_message(Json *json, const char *key, const char *text) {
    Buf escaped = {.arena = json->out->arena};
    for (; *text; text++)
        buf_repeat(&escaped, *text, *text == '{' || *text == '}' ? 2 : 1);
    write_text(json, key, buf_str(&escaped).data);
}

static void write_file(Json *json, const Source *source) {
    json_open(json_key(json, "artifactLocation"), '{');
    json_text(json_key(json, "uri"), uri_from_path(json->out->arena, source->path));
    json_close(json, '}');
}

static void write_region(Json *json, const char *key, const Source *source, Span span) {
    Position start = source_position(source, span.start, COLUMN_SCALARS),
             end = source_position(source, span.end, COLUMN_SCALARS);
    json_open(json_key(json, key), '{');
    json_int(json_key(json, "startLine"), start.line);
    json_int(json_key(json, "startColumn"), start.column);
    json_int(json_key(json, "endLine"), end.line);
    json_int(json_key(json, "endColumn"), end.column);
    json_close(json, '}');
}

static void write_place(Json *json, const Sources *sources, Span span) {
    json_open(json_key(json, "physicalLocation"), '{');
    write_file(json, span_source(sources, span));
    write_region(json, "region", span_source(sources, span), span);
    json_close(json, '}');
}

static void write_fix(Json *json, const Source *source, const Fix *fix) {
    json_open(json, '{');
    write_message(json, "description", fix->title);
    json_open(json_key(json, "artifactChanges"), '[');
    json_open(json, '{');
    write_file(json, source);
    json_open(json_key(json, "replacements"), '[');
    FOR_EACH (const Edit, edit, fix->edits) {
        json_open(json, '{');
        write_region(json, "deletedRegion", source, edit->span);
        write_text(json, "insertedContent", edit->text.data);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, ']');
    json_close(json, '}');
}

/* Notes with a place become related locations, and the others join the message. */
static void write_notes(Json *json, const Finding *finding) {
    Buf message = {.arena = json->out->arena};
    buf_puts(&message, finding->diagnostic->message);
    json_open(json_key(json, "relatedLocations"), '[');
    FOR_EACH (const Note, note, finding->diagnostic->notes) {
        if (!note->span.file) {
            buf_printf(&message, "\n%s", note->message);
            continue;
        }
        json_open(json, '{');
        json_int(json_key(json, "id"), note - finding->diagnostic->notes.items);
        write_place(json, finding->sources, note->span);
        write_message(json, "message", note->message);
        json_close(json, '}');
    }
    json_close(json, ']');
    write_message(json, "message", buf_str(&message).data);
}

static void write_result(Json *json, const Finding *finding) {
    const Diagnostic *diagnostic = finding->diagnostic;
    const Source *source = span_source(finding->sources, diagnostic->span);
    json_open(json, '{');
    json_text(json_key(json, "ruleId"), diag_codes[diagnostic->code].name);
    json_text(json_key(json, "level"), severity_word(diagnostic->severity));
    write_notes(json, finding);
    if (source) {
        json_open(json_key(json, "locations"), '[');
        json_open(json, '{');
        write_place(json, finding->sources, diagnostic->span);
        json_close(json, '}');
        json_close(json, ']');
        json_open(json_key(json, "fixes"), '[');
        FOR_EACH (Fix *const, fix, diagnostic->fixes)
            write_fix(json, source, *fix);
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void write_tool(Json *json, const Report *report) {
    bool used[DIAG_CODE_COUNT] = {0};
    FOR_EACH (const Finding, finding, report->findings)
        used[finding->diagnostic->code] = true;
    json_open(json_key(json, "tool"), '{');
    json_open(json_key(json, "driver"), '{');
    json_text(json_key(json, "name"), "codexc");
    json_text(json_key(json, "version"), CODEXC_VERSION);
    json_open(json_key(json, "rules"), '[');
    for (DiagCode code = 0; code < DIAG_CODE_COUNT; code++) {
        if (!used[code])
            continue;
        json_open(json, '{');
        json_text(json_key(json, "id"), diag_codes[code].name);
        write_message(json, "shortDescription", diag_codes[code].meaning);
        write_message(json, "help",
                      str_format(json->out->arena, "`codexc explain %s` shows a wrong and a right example",
                                 diag_codes[code].name));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
}

void report_sarif(const Report *report, Json *json) {
    json_open(json, '{');
    json_text(json_key(json, "$schema"), "https://json.schemastore.org/sarif-2.1.0.json");
    json_text(json_key(json, "version"), "2.1.0");
    json_open(json_key(json, "runs"), '[');
    json_open(json, '{');
    write_tool(json, report);
    json_text(json_key(json, "columnKind"), "unicodeCodePoints");
    json_open(json_key(json, "results"), '[');
    FOR_EACH (const Finding, finding, report->findings)
        write_result(json, finding);
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, ']');
    json_close(json, '}');
}
