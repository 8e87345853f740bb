/* Writing words and values as a test spells them, for its messages and for recording one. */
#ifndef SIMULATION_COMMON_SPELLING_H
#define SIMULATION_COMMON_SPELLING_H

#include "runtime/codexrt.h"
#include "support/buf.h"

/* In quotes, with escapes. */
void spelling_add_string(Buf *out, Str text);

/* In quotes only if it must be. */
void spelling_add_name(Buf *out, Str name);

/* A value that no test can spell, such as an array, is described. */
void spelling_add_value(Buf *out, CodexDatum value);

#endif
