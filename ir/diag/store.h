/* Diagnostics as bytes, so that a build which skips a unit can still give its warnings. */
#ifndef IR_DIAG_STORE_H
#define IR_DIAG_STORE_H

#include "ir/diag/diag.h"
#include "support/buf.h"

void diag_store(const Diagnostics *diags, Buf *out);

/* Raises again what this very compiler stored. The sources must be the same, in the same order. */
void diag_restore(Diagnostics *diags, Str stored);

#endif
