/* The debugger compiles every expression as KSC. One that is typed for a story in KS or Lattice is first rewritten, so
 * that it means what it would there:
 *
 *   - their names may be keywords of KSC, and Lattice's may be in any script, so those get stand-ins;
 *   - the fields of a Lattice guard, such as `requires: [lit, open], forbids: [seen]`, become one test. */
#ifndef TOOLS_PLAY_DEBUGGER_NOTATION_H
#define TOOLS_PLAY_DEBUGGER_NOTATION_H

#include "runtime/image/loaded.h"
#include "support/buf.h"

/* The name itself if KSC can spell it, or else its stand-in, on the arena. */
Str notation_name(Arena *arena, Str name);

/* Gives the expression in KSC, on the buffer's arena. Adds to `declarations` a line for each of the story's names that
 * it has; those lines are never run. */
const char *notation_translate(Buf *declarations, const Image *story, Str expression);

#endif
