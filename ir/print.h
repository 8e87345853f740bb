/* The IR as text, for `codexc ir` and for tests. The layout is for people and may change. */
#ifndef IR_PRINT_H
#define IR_PRINT_H

#include "ir/module.h"

void ir_print(const Module *module, Buf *out);

#endif
