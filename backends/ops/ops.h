/* The Op[] back end: a story as the flat JSON list that Kaede's players run. docs/kaede/ops.md describes the
 * format.
 *
 * It is a transcription. Blocks keep their order, a fall into the next block gives nothing, and nothing is optimised.
 */
#ifndef BACKENDS_OPS_OPS_H
#define BACKENDS_OPS_OPS_H

#include "ir/lines.h"
#include "ir/module.h"

/* Adds the Op[] of a module that has a story and no errors. False, with nothing added, if the story has something that
 * Op[] cannot express. `translation` is NULL for the source's language. */
bool ops_write(const Module *module, const Translation *translation, Buf *out);

/* Raises E_NOT_STATIC for each such thing. The module may have errors. */
void ops_report_inexpressible(Module *module);

#endif
