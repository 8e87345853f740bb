/* What codexc.wasm offers beside the library of compiler/codexc.h. web/compiler/ calls these. */
#ifndef TOOLS_WASM_EXPORTS_H
#define TOOLS_WASM_EXPORTS_H

#include <stddef.h>

/* Runs the program that argv[0] names, and returns its exit status. Like a process, an instance does that once. */
int codexc_run(int argc, char **argv);

/* Hands one message to the instance's language server, which answers through the import `client.receive`. */
void codexc_serve(const char *body, size_t length);

#endif
