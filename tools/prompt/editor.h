/* Reading lines from standard input, for the players of worlds and stories and for the debugger: at a terminal with
 * editing and history, and otherwise plainly. On Unix the editing is libedit's, which completes words too; on Windows
 * it is the console's own. Ctrl-C drops the line that is being typed, and while a command runs it ends the program. */
#ifndef TOOLS_PROMPT_EDITOR_H
#define TOOLS_PROMPT_EDITOR_H

#include "platform/files.h"
#include "support/buf.h"

enum { EDITOR_LINE_LIMIT = 8 << 20 };

/* Gives the whole words that could replace the last, perhaps empty, word of `before`. */
typedef PathList (*Completer)(void *context, Arena *arena, Str before);

/* It must not be moved once it is open. */
typedef struct Editor {
    bool is_typed;            /* the input is a terminal */
    bool is_interactive;      /* so is the output */
    struct editline *editing; /* NULL unless libedit is in use */
    struct history *history;
    Completer complete;
    void *context;
    const char *prompt;
    Buf plain;         /* the latest line, without libedit */
    bool after_return; /* it ended in a carriage return, so a line feed may be still to come */
    bool failed;       /* the input could not be read to its end, and that has been said */
} Editor;

/* `complete` may be NULL. A zeroed Editor may be closed too. */
void editor_open(Editor *editor, Arena *arena, Completer complete, void *context);
void editor_close(Editor *editor);

/* The next line without its line end, which lasts until the next call. The prompt is shown only at a terminal. False
 * at the end of input, after a failure to read, and once standard output takes no more. */
bool editor_read(Editor *editor, const char *prompt, Str *line);

#endif
