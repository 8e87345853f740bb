/* Renaming. The edit is tried on a copy of the sources, which meaning.c compares with the original. */
#include "tools/lsp/request.h"

#include "support/files/path.h"
#include "tools/common/messages.h"

/* The occurrences to change in one file. */
typedef struct FileEdit {
    const char *path;
    const Sources *sources;
    VEC(Span) spans;
} FileEdit;

typedef struct Renaming {
    Request *request;
    Str from, to;
    VEC(FileEdit) files;
} Renaming;

static FileEdit *edit_for(const Renaming *renaming, const char *path) {
    FOR_EACH (FileEdit, file, renaming->files)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

static void add_span(void *context, const Sources *sources, Span span) {
    Renaming *renaming = context;
    Arena *arena = renaming->request->arena;
    const char *path = source_key(arena, span_source(sources, span));
    FileEdit *file = edit_for(renaming, path);
    if (!file) {
        VEC_PUSH(arena, &renaming->files, (FileEdit){.path = path, .sources = sources});
        file = &VEC_LAST(renaming->files);
    }
    span.file = file->spans.count ? file->spans.items[0].file : span.file;
    VEC_PUSH(arena, &file->spans, span);
}

/* A generated name is recorded at the text that it comes from, which is not its spelling. */
static void add_occurrence(void *context, const Module *module, const Reference *reference) {
    Renaming *renaming = context;
    Arena *arena = renaming->request->arena;
    Span span = reference->span;
    /* A scene names the label of a work after its page. */
    if (module->world && reference->symbol->kind == SYM_LABEL &&
        str_ends_with(module_text(module, span), str_format(arena, "__%.*s", STR_ARG(renaming->from))))
        span.start = span.end - (uint32_t)renaming->from.length;
    if (str_equal(module_text(module, span), renaming->from))
        add_span(renaming, &module->sources, span);
}

static int compare_spans(const void *left, const void *right) {
    const Span *a = left, *b = right;
    return COMPARE(a->start, b->start);
}

static bool read_renamed(void *context, const char *path, Str *bytes) {
    Renaming *renaming = context;
    Arena *arena = renaming->request->arena;
    const FileEdit *file = edit_for(renaming, path_normalise(arena, path));
    if (!file)
        return workspace_read_document(renaming->request->workspace, path, bytes);
    Str text = span_source(file->sources, file->spans.items[0])->text;
    Buf renamed = {.arena = arena};
    size_t copied = 0;
    FOR_EACH (const Span, span, file->spans) {
        buf_add(&renamed, str_slice(text, copied, span->start));
        buf_add(&renamed, renaming->to);
        copied = span->end;
    }
    buf_add(&renamed, str_slice(text, copied, text.length));
    *bytes = buf_str(&renamed);
    return true;
}

static const char *try_out(Renaming *renaming, const Cursor *cursor) {
    Request *request = renaming->request;
    Overlay overlay = overlay_on(&system_host, read_renamed, renaming);
    Module *renamed = workspace_compile(request->workspace, &cursor->open_unit->unit, &overlay, false);
    const char *obstacle = rename_obstacle(request, cursor, cursor->reference->symbol, renamed, renaming->to);
    module_free(renamed);
    return obstacle;
}

static void write_edits(const Renaming *renaming) {
    Json *json = renaming->request->result;
    json_open(json, '{');
    json_open(json_key(json, "changes"), '{');
    FOR_EACH (const FileEdit, file, renaming->files) {
        json_open(json_key(json, uri_of_path(renaming->request, file->path)), '[');
        FOR_EACH (const Span, span, file->spans) {
            json_open(json, '{');
            write_range(renaming->request, json, file->sources, *span);
            json_str(json_key(json, "newText"), renaming->to);
            json_close(json, '}');
        }
        json_close(json, ']');
    }
    json_close(json, '}');
    json_close(json, '}');
}

void handle_rename(Request *request) {
    const char *name = json_string_value(value_at(request->params, "newName"));
    Cursor cursor;
    if (!name || !*name) {
        request_fail(request, ERROR_INVALID_PARAMS, "the request needs a `newName`");
        return;
    }
    if (!request_cursor(request, "position", &cursor) || !cursor.reference)
        return;
    Renaming renaming = {
        .request = request, .from = module_text(cursor.module, cursor.reference->span), .to = str_from(name)};
    visit_occurrences(request, &cursor, add_occurrence, &renaming);
    const char *loose = visit_loose_uses(request, &cursor, renaming.to, add_span, &renaming);
    FOR_EACH (FileEdit, file, renaming.files)
        VEC_SORT(file->spans, compare_spans);
    const char *obstacle = loose ? loose : try_out(&renaming, &cursor);
    if (obstacle)
        request_fail(request, ERROR_REQUEST_FAILED, "%s", messages_translate(request->arena, obstacle));
    write_edits(&renaming);
}

void handle_prepare_rename(Request *request) {
    Cursor cursor;
    if (!request_cursor(request, "position", &cursor) || !cursor.reference)
        return;
    json_open(request->result, '{');
    write_range(request, request->result, &cursor.module->sources, cursor.reference->span);
    json_str(json_key(request->result, "placeholder"), module_text(cursor.module, cursor.reference->span));
    json_close(request->result, '}');
}
