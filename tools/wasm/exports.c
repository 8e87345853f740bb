/* What codexc.wasm offers beside the library of compiler/codexc.h: the three programs, and the language server one
 * message at a time. web/compiler/ calls these. */
#include "tools/lsp/server.h"

#include <stdio.h>

#define EXPORT(name) __attribute__((used, export_name(#name)))

enum { OUTPUT_BUFFER_SIZE = 64 << 10 };

/* Each program's `main`, which mk/wasm.mk renames. */
int codexc_main(int argc, char **argv);
int cairn_main(int argc, char **argv);
int ks2op_main(int argc, char **argv);

__attribute__((import_module("client"), import_name("receive"))) void js_receive(const char *body, size_t length);

/* Runs the program that argv[0] names. Like a process, an instance does that once. */
EXPORT(run) static int run(int argc, char **argv) {
    /* libc's own buffer is small, and each write is a call into JavaScript. */
    static char output[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    if (strcmp(argv[0], "cairn") == 0)
        return cairn_main(argc, argv);
    return strcmp(argv[0], "ks2op") == 0 ? ks2op_main(argc, argv) : codexc_main(argc, argv);
}

static void send_to_client(void *context, Str body) {
    (void)context;
    js_receive(body.data, body.length);
}

/* An instance has one server, which lasts as long as it does. */
static Server server = {.send = send_to_client};

EXPORT(serve) static void serve(const char *body, size_t length) {
    server_receive(&server, (Str){body, length});
    server_settle(&server);
}
