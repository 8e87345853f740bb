/* Starting and stopping, settings, and following what the editor does to documents. */
#include "tools/lsp/request.h"

#include "compiler/ignore.h"
#include "support/files/path.h"
#include "tools/common/messages.h"

static const char *const encodings[] = {
    [COLUMN_SCALARS] = "utf-32", [COLUMN_UTF16] = "utf-16", [COLUMN_BYTES] = "utf-8"};

static const char CAPABILITIES[] =
    "\"textDocumentSync\":{\"openClose\":true,\"change\":2,\"save\":true},"
    "\"completionProvider\":{\"triggerCharacters\":[\"@\",\"=\",\"[\",\"(\",\".\",\":\",\"\\\"\"]},"
    "\"hoverProvider\":true,\"definitionProvider\":true,\"referencesProvider\":true,"
    "\"documentSymbolProvider\":true,\"workspaceSymbolProvider\":true,"
    "\"codeActionProvider\":{\"codeActionKinds\":[\"quickfix\"]},"
    "\"workspace\":{\"workspaceFolders\":{\"supported\":true,\"changeNotifications\":true}}";

/* The editor's first choice among those we know. */
static ColumnUnit choose_encoding(const json_t *offered) {
    for (size_t i = 0; i < json_array_size(offered); i++) {
        const char *name = json_string_value(json_array_get(offered, i));
        for (size_t unit = 0; name && unit < COUNT_OF(encodings); unit++)
            if (strcmp(name, encodings[unit]) == 0)
                return (ColumnUnit)unit;
    }
    return COLUMN_UTF16;
}

static void add_folder(Workspace *workspace, const json_t *uri) {
    const char *path = path_of_uri(&workspace->settings_arena, uri);
    if (path)
        VEC_PUSH(&workspace->settings_arena, &workspace->folders, path);
}

static void add_folders(Workspace *workspace, const json_t *folders) {
    for (size_t i = 0; i < json_array_size(folders); i++)
        add_folder(workspace, value_at(json_array_get(folders, i), "uri"));
}

/* Editors put a server's settings under its name, or do not. */
static void read_settings(Workspace *workspace, const json_t *settings) {
    const json_t *named = value_at(settings, "codexc.worlds"), *worlds = named ? named : value_at(settings, "worlds");
    if (worlds)
        workspace->worlds.count = 0;
    for (size_t i = 0; i < json_array_size(worlds); i++) {
        const char *folder = json_string_value(json_array_get(worlds, i));
        if (folder)
            VEC_PUSH(&workspace->settings_arena, &workspace->worlds,
                     path_from_native(&workspace->settings_arena, folder));
    }
}

static ClientFeatures read_features(const json_t *capabilities) {
    const char *hover =
        json_string_value(json_array_get(value_at(capabilities, "textDocument.hover.contentFormat"), 0));
    return (ClientFeatures){
        .watches_files = json_is_true(value_at(capabilities, "workspace.didChangeWatchedFiles.dynamicRegistration")),
        .prepares_renames = json_is_true(value_at(capabilities, "textDocument.rename.prepareSupport")),
        .plain_hovers = hover && strcmp(hover, "markdown") != 0,
        .shows_related = json_is_true(value_at(capabilities, "textDocument.publishDiagnostics.relatedInformation")),
    };
}

/* An editor reports changes on the disk only to a server that asks for them. The removal of a folder is one event,
 * under the folder's name, so removals are asked for whatever the name. */
void handle_initialized(Request *request) {
    if (!request->server->client.watches_files)
        return;
    Buf body = {.arena = request->arena};
    buf_puts(&body, "{\"jsonrpc\":\"2.0\",\"id\":\"watch\",\"method\":\"client/registerCapability\",\"params\":"
                    "{\"registrations\":[{\"id\":\"watch\",\"method\":\"workspace/didChangeWatchedFiles\","
                    "\"registerOptions\":{\"watchers\":[{\"globPattern\":\"**/*\",\"kind\":4},"
                    "{\"globPattern\":\"**/" IGNORE_FILE "\"}");
    for (const FrontEnd *const *front_end = front_ends; *front_end; front_end++)
        for (const char *const *ending = (*front_end)->endings; *ending; ending++)
            buf_printf(&body, ",{\"globPattern\":\"**/*%s\"}", *ending);
    /* Tables of translations, and the lists and manifests of works, are saved by other programs. */
    buf_puts(&body, ",{\"globPattern\":\"**/*.csv\"},{\"globPattern\":\"**/{assets,characters,work}.json\"}]}}]}}");
    request->server->send(request->server->context, buf_str(&body));
}

void handle_initialize(Request *request) {
    Server *server = request->server;
    const char *locale = json_string_value(value_at(request->params, "locale"));
    if (locale)
        messages_prefer(locale);
    server->state = SERVER_RUNNING;
    server->client = read_features(value_at(request->params, "capabilities"));
    server->unit = choose_encoding(value_at(request->params, "capabilities.general.positionEncodings"));
    add_folders(request->workspace, value_at(request->params, "workspaceFolders"));
    if (!request->workspace->folders.count)
        add_folder(request->workspace, value_at(request->params, "rootUri"));
    read_settings(request->workspace, value_at(request->params, "initializationOptions"));
    buf_printf(request->result->out,
               "{\"capabilities\":{\"positionEncoding\":\"%s\",\"renameProvider\":%s,%s},"
               "\"serverInfo\":{\"name\":\"codexc\",\"version\":\"%s\"}}",
               encodings[server->unit], server->client.prepares_renames ? "{\"prepareProvider\":true}" : "true",
               CAPABILITIES, CODEXC_VERSION);
}

void handle_shutdown(Request *request) {
    request->server->state = SERVER_SHUT_DOWN;
}

void handle_configuration(Request *request) {
    read_settings(request->workspace, value_at(request->params, "settings"));
    workspace_invalidate(request->workspace);
}

void handle_folders(Request *request) {
    PathList *folders = &request->workspace->folders;
    const json_t *removed = value_at(request->params, "event.removed");
    for (size_t i = 0; i < json_array_size(removed); i++) {
        const char *path = path_of_uri(request->arena, value_at(json_array_get(removed, i), "uri"));
        for (uint32_t at = folders->count; path && at-- > 0;)
            if (strcmp(folders->items[at], path) == 0)
                folders->items[at] = folders->items[--folders->count];
    }
    add_folders(request->workspace, value_at(request->params, "event.added"));
    workspace_invalidate(request->workspace);
}

void handle_disk_change(Request *request) {
    workspace_invalidate(request->workspace);
}

static Str text_of(const json_t *string) {
    return (Str){json_string_value(string), json_string_length(string)};
}

static Document *named_document(Request *request) {
    const char *path = path_of_uri(request->arena, value_at(request->params, "textDocument.uri"));
    return path ? document_find(request->workspace->documents, path) : NULL;
}

void handle_open(Request *request) {
    const json_t *uri = value_at(request->params, "textDocument.uri"),
                 *text = value_at(request->params, "textDocument.text");
    const char *path = path_of_uri(request->arena, uri);
    if (!path || !json_is_string(text) || !driver_front_end_for(path))
        return;
    Document *document = document_open(&request->workspace->documents, json_string_value(uri), path);
    if (!document)
        return;
    document->version = json_integer_value(value_at(request->params, "textDocument.version"));
    document_replace(document, 0, document->text.length, text_of(text));
    workspace_forget_listings(request->workspace);
}

void handle_change(Request *request) {
    Document *document = named_document(request);
    const json_t *changes = value_at(request->params, "contentChanges");
    if (!document)
        return;
    document->version = json_integer_value(value_at(request->params, "textDocument.version"));
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *text = value_at(json_array_get(changes, i), "text"),
                     *range = value_at(json_array_get(changes, i), "range");
        Position start, end;
        if (!json_is_string(text))
            continue;
        if (!range || json_is_null(range)) {
            document_replace(document, 0, document->text.length, text_of(text));
        } else if (read_position(value_at(range, "start"), &start) && read_position(value_at(range, "end"), &end)) {
            size_t from = document_offset(document, start, request->server->unit),
                   to = document_offset(document, end, request->server->unit);
            document_replace(document, MIN(from, to), MAX(from, to), text_of(text));
        }
    }
}

/* What it was compiled with now sees the disk's text in its place. */
void handle_close(Request *request) {
    Document *document = named_document(request);
    if (document)
        document_close(&request->workspace->documents, document);
    workspace_invalidate(request->workspace);
}
