/* What `test`, `play`, `map` and `sim` start with: the world that a command line names, from sources or an image. */
#ifndef TOOLS_CODEXC_WORLD_H
#define TOOLS_CODEXC_WORLD_H

#include "simulation/scenario/content.h"
#include "tools/common/cli.h"

#define LANG_OPTION                                                                                                    \
    { "lang", 0, "LANGUAGE", "the language of the text, or `none` (default: a world's first, a story's source)", false }

#define SAVES_OPTION(default_text)                                                                                     \
    { "saves", 0, "FILE", "the SQLite file of `save` and `load` (default: " default_text ")", false }

/* Opens the world in the operands, and chooses its locale. With `scenarios`, it also lists the `.scenario` files there,
 * of which there must be some. Gives STATUS_OK, after which the caller closes the content, or another status after
 * saying what is wrong. */
int world_open(Arguments *arguments, Content *content, Inputs *scenarios);

#endif
