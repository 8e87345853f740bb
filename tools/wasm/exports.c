#include "tools/wasm/exports.h"

#include "tools/lsp/server.h"

/* Each program's `main`, which mk/wasm.mk renames. */
int codexc_main(int argc, char **argv);
int cairn_main(int argc, char **argv);
int ks2op_main(int argc, char **argv);

__attribute__((import_module("client"), import_name("receive"))) void js_receive(const char *body, size_t length);

int codexc_run(int argc, char **argv) {
    if (strcmp(argv[0], "cairn") == 0)
        return cairn_main(argc, argv);
    return strcmp(argv[0], "ks2op") == 0 ? ks2op_main(argc, argv) : codexc_main(argc, argv);
}

static void send_to_client(void *context, Str body) {
    (void)context;
    js_receive(body.data, body.length);
}

static Server server = {.send = send_to_client};

void codexc_serve(const char *body, size_t length) {
    server_receive(&server, (Str){body, length});
    server_settle(&server);
}
