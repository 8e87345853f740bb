/* The language server, apart from how its messages travel. */
#ifndef TOOLS_LSP_SERVER_H
#define TOOLS_LSP_SERVER_H

#include "tools/lsp/workspace/workspace.h"

/* What was last published for a file. */
typedef struct Published {
    const char *path, *uri;
    uint64_t hash;
} Published;

typedef enum ServerState { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } ServerState;

/* What the editor has said that it can do. */
typedef struct ClientFeatures {
    bool watches_files, prepares_renames, plain_hovers, shows_related;
} ClientFeatures;

/* Zero it, and set `send`. */
typedef struct Server {
    void (*send)(void *context, Str body);
    void *context;
    ServerState state;
    bool exited;
    bool unsettled; /* something has changed since diagnostics were published */
    ColumnUnit unit;
    ClientFeatures client;
    Workspace workspace;
    Arena published_arenas[2]; /* the current list's, and the one before */
    unsigned generation;
    VEC(Published) published;
} Server;

/* Handles one message, whatever its bytes. */
void server_receive(Server *server, Str body);

/* Compiles what has changed and publishes its diagnostics. Call it when no message is waiting. */
void server_settle(Server *server);

/* Proves the routes of the open stories, and publishes what that finds. It returns within moments of `has_input`
 * becoming true. Call it after server_settle. */
void server_idle(Server *server, bool (*has_input)(void *context), void *context);

void server_free(Server *server);

#endif
