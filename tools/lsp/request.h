/* What the handlers of messages share. */
#ifndef TOOLS_LSP_REQUEST_H
#define TOOLS_LSP_REQUEST_H

#include <jansson.h>

#include "support/notations/json.h"
#include "tools/lsp/server.h"

typedef enum ErrorCode {
    ERROR_PARSE = -32700,
    ERROR_INVALID_REQUEST = -32600,
    ERROR_METHOD_NOT_FOUND = -32601,
    ERROR_INVALID_PARAMS = -32602,
    ERROR_NOT_INITIALISED = -32002,
    ERROR_REQUEST_FAILED = -32803,
} ErrorCode;

/* A handler writes one value to `result`, or nothing for null, or calls request_fail. */
typedef struct Request {
    Server *server;
    Workspace *workspace;
    Arena *arena;
    const json_t *params;
    Json *result;
    ErrorCode error;
    const char *problem;
} Request;

void request_fail(Request *request, ErrorCode error, const char *format, ...) PRINTF_LIKE(3, 4);

/* The value at a path of keys joined with dots, or NULL. */
const json_t *value_at(const json_t *value, const char *keys);

/* The path that a URI names; NULL if it is no string, or no file's. */
const char *path_of_uri(Arena *arena, const json_t *uri);

/* The editor's own spelling for an open file, and ours for any other. */
const char *uri_of_path(const Request *request, const char *path);

bool read_position(const json_t *value, Position *position);

/* Writes `"range": {...}`; `"uri": ..., "range": {...}`. */
void write_range(const Request *request, Json *json, const Sources *sources, Span span);
void write_location(const Request *request, Json *json, const Sources *sources, Span span);

/* The document that a request is about, in the first module that has it. */
typedef struct Cursor {
    const char *path;
    OpenUnit *open_unit;
    Module *module;
    const Source *source;
    uint32_t offset;            /* of the position that `position_key` names; 0 without one */
    const Reference *reference; /* the name there, or NULL */
} Cursor;

/* False if the request is malformed, which is then reported, or the document is in no module. */
bool request_cursor(Request *request, const char *position_key, Cursor *cursor);

/* lifecycle.c */
void handle_initialize(Request *request);
void handle_initialized(Request *request);
void handle_shutdown(Request *request);
void handle_configuration(Request *request);
void handle_folders(Request *request);
void handle_disk_change(Request *request);
void handle_open(Request *request);
void handle_change(Request *request);
void handle_close(Request *request);

/* diagnostics.c */
void publish_diagnostics(Request *request);
void handle_code_action(Request *request);

/* navigate.c */
void handle_definition(Request *request);
void handle_references(Request *request);
void handle_document_symbols(Request *request);
void handle_workspace_symbols(Request *request);

/* Calls `visit` once for each occurrence of the name at the cursor, in all the modules that have its document. */
typedef void OccurrenceVisitor(void *context, const Module *module, const Reference *reference);
void visit_occurrences(Request *request, const Cursor *cursor, OccurrenceVisitor *visit, void *context);

/* scenes.c. The same for the occurrences in the other modules of a game, where the name is one that a world shares with
 * its stories. The modules last until the next such call. */
void visit_game_occurrences(Request *request, const Cursor *cursor, OccurrenceVisitor *visit, void *context);

/* rename.c */
void handle_prepare_rename(Request *request);
void handle_rename(Request *request);

/* loose_uses.c. Visits the uses of the cursor's name that no symbol table has. Gives why one of them cannot be changed
 * to `to`, or NULL. */
typedef void LooseUseVisitor(void *context, const Sources *sources, Span span);
const char *visit_loose_uses(Request *request, const Cursor *cursor, Str to, LooseUseVisitor *visit, void *context);

/* meaning.c. Why the cursor's module does not mean what `renamed` does, in which the symbol is called `to`; or NULL.
 * It sorts the references of both. */
const char *rename_obstacle(Request *request, const Cursor *cursor, const Symbol *symbol, Module *renamed, Str to);

/* complete.c */
void handle_completion(Request *request);
void handle_hover(Request *request);

#endif
