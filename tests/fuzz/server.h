/* The language server's two targets. An input counts as accepted if some request got a result. */
#ifndef TESTS_FUZZ_SERVER_H
#define TESTS_FUZZ_SERVER_H

#include "support/str.h"

/* Each line is one message. */
bool fuzz_messages(Str lines);

/* The first line is a document's name and the rest its text, about which every request is made at several places. Few
 * mutations of a message leave it JSON, so this is what reaches completion and hover with half-typed text. */
bool fuzz_editing(Str named_text);

#endif
