/* Publishing diagnostics, and offering their fixes. */
#include "tools/lsp/request.h"

#include "ir/diag/report.h"
#include "tools/common/messages.h"

enum { SEVERITY_NUMBER_ERROR = 1, SEVERITY_NUMBER_WARNING = 2, MOST_IN_A_FILE = 1000 };

/* A proof that ran out of an editor's short time says nothing about the story. */
static bool is_shown(const Diagnostic *diagnostic) {
    return diagnostic->span.file && diagnostic->code != E_TOO_COMPLEX;
}

/* Every note is related information; one without a place of its own is at the diagnostic's, and in its message too,
 * as all are for an editor that shows no related information. */
static void write_diagnostic(const Request *request, Json *json, const Finding *finding) {
    Finding translated = *finding;
    finding_translate(&translated, messages_for_people(), request->arena);
    const Diagnostic *diagnostic = translated.diagnostic;
    Buf message = {.arena = request->arena};
    buf_puts(&message, diagnostic->message);
    json_open(json, '{');
    write_range(request, json, finding->sources, diagnostic->span);
    json_int(json_key(json, "severity"),
             diagnostic->severity == SEVERITY_ERROR ? SEVERITY_NUMBER_ERROR : SEVERITY_NUMBER_WARNING);
    json_text(json_key(json, "code"), diag_codes[diagnostic->code].name);
    json_text(json_key(json, "source"), "codexc");
    json_open(json_key(json, "relatedInformation"), '[');
    FOR_EACH (const Note, note, diagnostic->notes) {
        if (!note->span.file || !request->server->client.shows_related)
            buf_printf(&message, "\n%s", note->message);
        json_open(json, '{');
        json_open(json_key(json, "location"), '{');
        write_location(request, json, finding->sources, note->span.file ? note->span : diagnostic->span);
        json_close(json, '}');
        json_text(json_key(json, "message"), note->message);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_str(json_key(json, "message"), buf_str(&message));
    json_close(json, '}');
}

static Report gather(const Request *request) {
    Report report = {.arena = request->arena};
    for (const OpenUnit *it = request->workspace->open_units; it; it = it->next)
        report_add(&report, it->module->diags);
    report_sort(&report);
    return report;
}

/* The diagnostics of one file, as the members of a JSON array. */
typedef struct FileReport {
    const char *path, *uri;
    Buf text;
    Json json;
    uint32_t count;
    uint64_t earlier_hash; /* of what the editor has now; 0 if it has been sent nothing */
} FileReport;

typedef struct FileReports {
    Interner paths;
    VEC(FileReport *) files;
} FileReports;

static FileReport *report_for(const Request *request, FileReports *reports, const char *path) {
    Name name = intern(request->arena, &reports->paths, str_from(path));
    if (name->id < reports->files.count)
        return reports->files.items[name->id];
    FileReport *file = NEW(request->arena, FileReport);
    *file = (FileReport){
        .path = name->text, .uri = uri_of_path(request, path), .text.arena = request->arena, .json.out = &file->text};
    json_open(&file->json, '[');
    VEC_PUSH(request->arena, &reports->files, file);
    return file;
}

static void send_report(const Request *request, FileReport *file, const Document *document) {
    Buf body = {.arena = request->arena};
    Json json = {.out = &body};
    json_open(&json, '{');
    json_text(json_key(&json, "jsonrpc"), "2.0");
    json_text(json_key(&json, "method"), "textDocument/publishDiagnostics");
    json_open(json_key(&json, "params"), '{');
    json_text(json_key(&json, "uri"), document ? document->uri : file->uri);
    if (document)
        json_int(json_key(&json, "version"), document->version);
    json_raw(json_key(&json, "diagnostics"), buf_str(&file->text));
    json_close(&json, '}');
    json_close(&json, '}');
    request->server->send(request->server->context, buf_str(&body));
}

void publish_diagnostics(Request *request) {
    Server *server = request->server;
    FileReports reports = {0};
    for (const Document *document = request->workspace->documents; document; document = document->next)
        for (const OpenUnit *it = request->workspace->open_units; it && document->changed; it = it->next)
            if (module_source_at(request->arena, it->module, document->path))
                report_for(request, &reports, document->path);
    FOR_EACH (const Published, it, server->published) {
        FileReport *file = report_for(request, &reports, it->path);
        file->uri = it->uri;
        file->earlier_hash = it->hash;
    }
    Report report = gather(request);
    FOR_EACH (const Finding, finding, report.findings) {
        if (!is_shown(finding->diagnostic))
            continue;
        FileReport *file = report_for(
            request, &reports, source_key(request->arena, span_source(finding->sources, finding->diagnostic->span)));
        if (file->count++ < MOST_IN_A_FILE)
            write_diagnostic(request, &file->json, finding);
    }

    Arena *arena = &server->published_arenas[++server->generation % 2];
    arena_free(arena);
    memset(&server->published, 0, sizeof server->published);
    FOR_EACH (FileReport *, it, reports.files) {
        FileReport *file = *it;
        const Document *document = document_find(request->workspace->documents, file->path);
        json_close(&file->json, ']');
        uint64_t hash = str_hash(buf_str(&file->text));
        if (hash != file->earlier_hash || (document && document->changed))
            send_report(request, file, document);
        if (file->count)
            VEC_PUSH(arena, &server->published,
                     (Published){str_copy(arena, str_from(file->path)),
                                 str_copy(arena, str_from(document ? document->uri : file->uri)), hash});
    }
}

static void write_action(const Request *request, const char *uri, const Finding *finding, const Fix *fix) {
    Json *json = request->result;
    json_open(json, '{');
    json_text(json_key(json, "title"), messages_translate(request->arena, fix->title));
    json_text(json_key(json, "kind"), "quickfix");
    json_bool(json_key(json, "isPreferred"), fix == finding->diagnostic->fixes.items[0]);
    json_open(json_key(json, "diagnostics"), '[');
    write_diagnostic(request, json, finding);
    json_close(json, ']');
    json_open(json_key(json, "edit"), '{');
    json_open(json_key(json, "changes"), '{');
    json_open(json_key(json, uri), '[');
    FOR_EACH (const Edit, edit, fix->edits) {
        json_open(json, '{');
        write_range(request, json, finding->sources, edit->span);
        json_str(json_key(json, "newText"), edit->text);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
    json_close(json, '}');
}

void handle_code_action(Request *request) {
    Cursor start, end;
    json_open(request->result, '[');
    if (request_cursor(request, "range.start", &start) && request_cursor(request, "range.end", &end)) {
        FOR_EACH (Diagnostic *, it, start.module->diags->list) {
            Span span = (*it)->span;
            if (span.file != start.source->id || span.end < start.offset || span.start > end.offset)
                continue;
            FOR_EACH (Fix *, fix, (*it)->fixes)
                write_action(request, uri_of_path(request, start.path), &(Finding){*it, &start.module->sources, 0},
                             *fix);
        }
    }
    json_close(request->result, ']');
}
