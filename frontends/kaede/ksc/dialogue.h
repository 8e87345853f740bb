/* Dialogue that lacks its closing `#` takes the code after it for text. The scanner looks for that in a script with
 * syntax errors, and the lowering in one without. */
#ifndef FRONTENDS_KAEDE_KSC_DIALOGUE_H
#define FRONTENDS_KAEDE_KSC_DIALOGUE_H

#include "ir/module.h"

/* Each takes a trimmed line of dialogue. The second is for `＃`, or a `#` at the end of the text. */
bool ksc_looks_like_code(Str line);
bool ksc_is_miswritten_close(Str line);

/* For a line of which one of those holds, in the dialogue that `opener` opens. */
NEVER_NULL Diagnostic *ksc_report_open_dialogue(Module *module, DiagCode code, Span opener, Span line);

#endif
