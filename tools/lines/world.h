/* `codexc lines` on a world, whose texts are in locale files. */
#ifndef TOOLS_LINES_WORLD_H
#define TOOLS_LINES_WORLD_H

#include "tools/common/cli.h"

/* Prints the table, or with `--lang` writes that language's missing entries as a locale file. Gives a status. */
int world_lines(Arguments *arguments);

#endif
