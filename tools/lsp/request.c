#include "tools/lsp/request.h"

#include "platform/files.h"
#include "support/files/path.h"
#include "support/notations/uri.h"

void request_fail(Request *request, ErrorCode error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    request->error = error;
    request->problem = str_vformat(request->arena, format, arguments);
    va_end(arguments);
}

const json_t *value_at(const json_t *value, const char *keys) {
    for (Str rest = str_from(keys); value && rest.length;) {
        Str key = str_cut(&rest, '.');
        value = json_object_getn(value, key.data, key.length);
    }
    return value;
}

const char *path_of_uri(Arena *arena, const json_t *uri) {
    const char *path = json_is_string(uri) ? uri_to_path(arena, json_string_value(uri)) : NULL;
    return path ? fs_true_case(arena, path_normalise(arena, path)) : NULL;
}

const char *uri_of_path(const Request *request, const char *path) {
    const Document *document = document_find(request->workspace->documents, path);
    return document ? document->uri : uri_from_path(request->arena, path);
}

bool read_position(const json_t *value, Position *position) {
    const json_t *line = value_at(value, "line"), *column = value_at(value, "character");
    if (!json_is_integer(line) || !json_is_integer(column) || json_integer_value(line) < 0 ||
        json_integer_value(column) < 0)
        return false;
    *position = (Position){(uint32_t)MIN(json_integer_value(line), INT32_MAX) + 1,
                           (uint32_t)MIN(json_integer_value(column), INT32_MAX) + 1};
    return true;
}

static void write_position(Json *json, const char *key, Position position) {
    json_open(json_key(json, key), '{');
    json_int(json_key(json, "line"), position.line - 1);
    json_int(json_key(json, "character"), position.column - 1);
    json_close(json, '}');
}

void write_range(const Request *request, Json *json, const Sources *sources, Span span) {
    const Source *source = span_source(sources, span);
    json_open(json_key(json, "range"), '{');
    write_position(json, "start", source_position(source, span.start, request->server->unit));
    write_position(json, "end", source_position(source, span.end, request->server->unit));
    json_close(json, '}');
}

void write_location(const Request *request, Json *json, const Sources *sources, Span span) {
    json_text(json_key(json, "uri"), uri_of_path(request, source_key(request->arena, span_source(sources, span))));
    write_range(request, json, sources, span);
}

/* The shortest name that the cursor is in or just after. A page is declared by its file, and has no text. */
static const Reference *reference_at(const Module *module, uint32_t file, uint32_t offset) {
    const Reference *best = NULL;
    FOR_EACH (const Reference, it, module->symbols.references)
        if (it->span.file == file && it->span.start < it->span.end && it->span.start <= offset &&
            offset <= it->span.end && (!best || it->span.end - it->span.start < best->span.end - best->span.start))
            best = it;
    return best;
}

bool request_cursor(Request *request, const char *position_key, Cursor *cursor) {
    const json_t *uri = value_at(request->params, "textDocument.uri");
    Position position = {1, 1};
    if (!json_is_string(uri) || (position_key && !read_position(value_at(request->params, position_key), &position))) {
        request_fail(request, ERROR_INVALID_PARAMS, "the request needs a document%s",
                     position_key ? " and a position" : "");
        return false;
    }
    *cursor = (Cursor){.path = path_of_uri(request->arena, uri)};
    for (OpenUnit *it = request->workspace->open_units; it && cursor->path; it = it->next) {
        cursor->source = module_source_at(request->arena, it->module, cursor->path);
        if (!cursor->source)
            continue;
        cursor->open_unit = it;
        cursor->module = it->module;
        cursor->offset = source_offset(cursor->source, position, request->server->unit);
        cursor->reference = reference_at(it->module, cursor->source->id, cursor->offset);
        return true;
    }
    return false;
}
