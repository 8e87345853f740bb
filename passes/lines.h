/* Finding the lines of a story, and giving them their ids. docs/stories/saves.md has the rules. */
#ifndef PASSES_LINES_H
#define PASSES_LINES_H

#include "ir/lines.h"
#include "ir/module.h"

/* For a module with a story. It warns of pins that cannot be used. The result lives in the module. */
NEVER_NULL const StoryLines *lines_find(Module *module);

/* The id of the first line with this speaker and text, unless that is pinned. Tables are kept for years, so this never
 * changes. */
Str line_derived_id(Arena *arena, Str speaker, Str text);

/* Makes an error of each pin that repeats an id, as it is once a table depends on the ids. */
void lines_refuse_repeated_pins(Module *module, const StoryLines *lines);

#endif
