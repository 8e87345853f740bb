/* The comments that pin the ids of lines: `;@id NAME` in KS, and `//@id NAME` in KSC. */
#ifndef FRONTENDS_KAEDE_PINS_H
#define FRONTENDS_KAEDE_PINS_H

#include "ir/declarations/story.h"
#include "ir/module.h"

/* Adds a comment to `pins` if it is one: it stands on a line of its own, and starts with `opener`. */
void kaede_note_pin(Module *module, Pins *pins, Span comment, const char *opener);

#endif
