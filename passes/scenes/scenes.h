/* Linking: checks what a world and its stories say of each other. Each side is checked in its own module, and only
 * reads the other. */
#ifndef PASSES_SCENES_SCENES_H
#define PASSES_SCENES_SCENES_H

#include "ir/declarations/scenes.h"

/* Checks a world's scenes, and counts what their stories give as given, for the search for dead content. */
void scenes_link_world(Module *module, const Game *game);

/* Marks the labels at which scenes start. */
void scenes_mark_entries(Module *module, const Game *game);

/* Checks the roles of a story that has some. `world` is NULL if there is none. */
void scenes_link_roles(Module *module, const Game *game, const Module *world);

/* Adds a note that points into another module, whose spans mean nothing in this one. */
void scenes_note_elsewhere(Diagnostic *diagnostic, const Module *other, Span span, const char *what);

#endif
