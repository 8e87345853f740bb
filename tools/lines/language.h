/* `--lang` for the commands that show a story. A language that the story lacks gets a warning, and the source. */
#ifndef TOOLS_LINES_LANGUAGE_H
#define TOOLS_LINES_LANGUAGE_H

#include "compiler/driver.h"
#include "runtime/codexrt.h"
#include "tools/common/cli.h"

/* Reads the one table that the option names. Its errors go to the module. */
void language_read(const Arguments *arguments, Compilation *compilation);

/* `warns` is false where language_read has been called. */
void language_choose(const Arguments *arguments, CodexStory *story, bool warns);

#endif
