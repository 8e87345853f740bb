/* The Op[] back end: a story as the flat JSON list that Kaede's players run. docs/kaede/ops.md describes the format.
 *
 * It is a transcription: blocks keep their order, a fall into the next gives nothing, and nothing is optimised. */
#ifndef BACKENDS_OPS_OPS_H
#define BACKENDS_OPS_OPS_H

#include "ir/lines.h"
#include "ir/module.h"
#include "support/sink.h"

/* Whether Op[] can express all of a module that has a story and no errors. */
bool ops_can_express(const Module *module);

/* Writes the Op[] of such a module. `translation` is NULL for the source's language. */
void ops_write(const Module *module, const Translation *translation, Sink *out);

/* Raises E_NOT_STATIC for each thing that Op[] cannot express. The module may have errors. */
void ops_report_inexpressible(Module *module);

#endif
