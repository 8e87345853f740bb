/* Editing a line at a Unix terminal, with history and completion, through libedit. */
#ifndef TOOLS_PROMPT_LIBEDIT_H
#define TOOLS_PROMPT_LIBEDIT_H

#include "tools/prompt/editor.h"

/* Leaves `editor->editing` NULL if libedit cannot start, and on a system without it. */
void libedit_open(Editor *editor);
void libedit_close(Editor *editor);

/* The next line, with its line end; "" after Ctrl-C, and NULL at the end of input. */
const char *libedit_read(Editor *editor);

#endif
