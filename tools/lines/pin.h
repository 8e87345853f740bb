/* `codexc lines --pin`. */
#ifndef TOOLS_LINES_PIN_H
#define TOOLS_LINES_PIN_H

#include "ir/lines.h"
#include "ir/module.h"

/* Writes a pin above each line that has none, in all the story's files or in none. Gives a status. */
int pin_lines(Module *module, const StoryLines *lines);

#endif
