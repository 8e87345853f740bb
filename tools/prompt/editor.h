/* Reading lines from standard input: at a terminal with editing, history and completion, and otherwise plainly. */
#ifndef TOOLS_PROMPT_EDITOR_H
#define TOOLS_PROMPT_EDITOR_H

#include "support/fs.h"

/* Gives the whole words that could replace the last, perhaps empty, word of `before`. */
typedef PathList (*Completer)(void *context, Arena *arena, Str before);

/* It must not be moved once it is open. */
typedef struct Editor {
    struct editline *editing; /* NULL unless input and output are a terminal */
    struct history *history;
    Completer complete;
    void *context;
    const char *prompt;
    char *plain;
    size_t plain_capacity;
} Editor;

void editor_open(Editor *editor, Completer complete, void *context);
void editor_close(Editor *editor);

/* The next line with its line end, which lasts until the next call. False at the end of input. */
bool editor_read(Editor *editor, const char *prompt, Str *line);

#endif
