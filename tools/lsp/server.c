/* JSON-RPC: reading a message, finding its handler, and answering. */
#include "tools/lsp/request.h"

typedef struct Method {
    const char *name;
    void (*handle)(Request *request);
    bool is_request; /* it has an answer, for which the modules must be up to date */
} Method;

static const Method methods[] = {
    {"initialize", handle_initialize, true},
    {"shutdown", handle_shutdown, true},
    {"textDocument/codeAction", handle_code_action, true},
    {"textDocument/completion", handle_completion, true},
    {"textDocument/definition", handle_definition, true},
    {"textDocument/documentSymbol", handle_document_symbols, true},
    {"textDocument/hover", handle_hover, true},
    {"textDocument/prepareRename", handle_prepare_rename, true},
    {"textDocument/references", handle_references, true},
    {"textDocument/rename", handle_rename, true},
    {"workspace/symbol", handle_workspace_symbols, true},
    {"initialized", handle_initialized, false},
    {"textDocument/didChange", handle_change, false},
    {"textDocument/didClose", handle_close, false},
    {"textDocument/didOpen", handle_open, false},
    {"textDocument/didSave", handle_disk_change, false},
    {"workspace/didChangeConfiguration", handle_configuration, false},
    {"workspace/didChangeWatchedFiles", handle_disk_change, false},
    {"workspace/didChangeWorkspaceFolders", handle_folders, false},
};

static const Method *find_method(const char *name, bool is_request) {
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (strcmp(methods[i].name, name) == 0 && methods[i].is_request == is_request)
            return &methods[i];
    return NULL;
}

static void respond(const Request *request, const json_t *id) {
    Buf body = {.arena = request->arena};
    Json json = {.out = &body};
    json_open(&json, '{');
    json_text(json_key(&json, "jsonrpc"), "2.0");
    if (json_is_integer(id))
        json_int(json_key(&json, "id"), json_integer_value(id));
    else
        json_text(json_key(&json, "id"), json_string_value(id));
    if (request->problem) {
        json_open(json_key(&json, "error"), '{');
        json_int(json_key(&json, "code"), request->error);
        json_text(json_key(&json, "message"), request->problem);
        json_close(&json, '}');
    } else {
        json_raw(json_key(&json, "result"), request->result->out->length ? buf_str(request->result->out) : STR("null"));
    }
    json_close(&json, '}');
    request->server->send(request->server->context, buf_str(&body));
}

static void answer(Request *request, const char *name) {
    const Method *method = find_method(name, true);
    ServerState state = request->server->state;
    bool starts = method && method->handle == handle_initialize;
    if (state == SERVER_NEW && !starts) {
        request_fail(request, ERROR_NOT_INITIALISED, "`initialize` must come first");
    } else if (state == SERVER_SHUT_DOWN || (starts && state != SERVER_NEW)) {
        request_fail(request, ERROR_INVALID_REQUEST,
                     state == SERVER_SHUT_DOWN ? "the server has shut down" : "the server is already initialised");
    } else if (!method) {
        request_fail(request, ERROR_METHOD_NOT_FOUND, "there is no method `%s`", name);
    } else {
        server_settle(request->server);
        method->handle(request);
    }
}

/* A notification has no answer, so one that is unknown or malformed can only be dropped. */
static void take_notice(Request *request, const char *name) {
    const Method *method = find_method(name, false);
    if (strcmp(name, "exit") == 0) {
        request->server->exited = true;
    } else if (method && request->server->state == SERVER_RUNNING) {
        method->handle(request);
        request->server->unsettled = true;
    }
}

/* The code unit of a `\uXXXX` escape at that place, or 0. */
static long escaped_unit(Str body, size_t at) {
    char digits[5] = {0};
    if (at + 6 > body.length || body.data[at] != '\\' || body.data[at + 1] != 'u')
        return 0;
    return strtol(memcpy(digits, body.data + at + 2, 4), NULL, 16);
}

/* An editor may hold half of a surrogate pair, which is no JSON to Jansson. U+FFFD takes as many UTF-16 units. */
static Str without_lone_surrogates(Arena *arena, Str body) {
    enum { HALF_MASK = 0xFC00, FIRST_HALF = 0xD800, SECOND_HALF = 0xDC00, ESCAPE = 6 };
    char *copy = str_copy(arena, body);
    for (size_t at = 0; at < body.length; at += copy[at] == '\\' ? 2 : 1) {
        long half = escaped_unit(body, at) & HALF_MASK;
        if (half == FIRST_HALF && (escaped_unit(body, at + ESCAPE) & HALF_MASK) == SECOND_HALF)
            at += ESCAPE;
        else if (half == FIRST_HALF || half == SECOND_HALF)
            memcpy(copy + at + 2, (const char[]){'F', 'F', 'F', 'D'}, 4);
    }
    return (Str){copy, body.length};
}

void server_receive(Server *server, Str body) {
    Arena arena = {0};
    Buf result = {.arena = &arena};
    json_error_t error;
    body = without_lone_surrogates(&arena, body);
    json_t *message = json_loadb(body.data, body.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    const json_t *id = value_at(message, "id");
    const char *name = json_string_value(value_at(message, "method"));
    Request request = {.server = server,
                       .workspace = &server->workspace,
                       .arena = &arena,
                       .params = value_at(message, "params"),
                       .result = &(Json){.out = &result}};
    bool is_response = !name && (value_at(message, "result") || value_at(message, "error"));
    if (!message)
        request_fail(&request, ERROR_PARSE, "the message is not JSON: %s", error.text);
    else if (name && !id)
        take_notice(&request, name);
    else if (name && (json_is_integer(id) || json_is_string(id)))
        answer(&request, name);
    else
        request_fail(&request, ERROR_INVALID_REQUEST, "a request needs a `method`, and a number or string as its `id`");
    if (!is_response && (id || !name))
        respond(&request, id);
    json_decref(message);
    arena_free(&arena);
}

void server_settle(Server *server) {
    if (!server->unsettled)
        return;
    Arena arena = {0};
    workspace_update(&server->workspace, &arena);
    publish_diagnostics(&(Request){.server = server, .workspace = &server->workspace, .arena = &arena});
    for (Document *document = server->workspace.documents; document; document = document->next)
        document->changed = false;
    server->unsettled = false;
    arena_free(&arena);
}

void server_idle(Server *server, bool (*has_input)(void *context), void *context) {
    for (OpenUnit *it = server->workspace.open_units; it && server->state == SERVER_RUNNING; it = it->next) {
        if (!proof_try_while_idle(&it->proof, has_input, context))
            continue;
        Arena arena = {0};
        publish_diagnostics(&(Request){.server = server, .workspace = &server->workspace, .arena = &arena});
        arena_free(&arena);
    }
}

void server_free(Server *server) {
    workspace_free(&server->workspace);
    arena_free(&server->published_arenas[0]);
    arena_free(&server->published_arenas[1]);
}
