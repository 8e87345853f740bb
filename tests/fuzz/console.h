/* The targets that read standard input, which they replace for good. */
#ifndef TESTS_FUZZ_CONSOLE_H
#define TESTS_FUZZ_CONSOLE_H

#include "support/str.h"

/* Commands for `codexc debug` of an example story. */
bool fuzz_debugger(Str lines);

/* The headers and bodies of the language server's protocol. The bodies are not looked into. */
bool fuzz_framing(Str bytes);

#endif
