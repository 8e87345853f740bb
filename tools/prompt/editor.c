#include "tools/prompt/editor.h"

#include "tools/common/console.h"
#include "tools/prompt/libedit.h"

#include <errno.h>

void editor_open(Editor *editor, Arena *arena, Completer complete, void *context) {
    *editor = (Editor){.complete = complete, .context = context, .prompt = "", .plain.arena = arena};
    editor->is_typed = console_is_terminal(stdin);
    editor->is_interactive = editor->is_typed && console_is_terminal(stdout);
    if (editor->is_interactive)
        libedit_open(editor);
}

void editor_close(Editor *editor) {
    libedit_close(editor);
}

/* The C library of Windows cannot read Japanese from a console. */
static int read_byte(const Editor *editor) {
    char byte;
    return !editor->is_typed ? getchar() : system_read_input(&byte, 1) ? (unsigned char)byte : EOF;
}

typedef struct PlainLine {
    Editor *editor;
    int end; /* the byte that ended it, or EOF */
} PlainLine;

static void read_to_line_end(void *context) {
    PlainLine *line = context;
    Editor *editor = line->editor;
    editor->plain.length = 0;
    int byte = read_byte(editor);
    if (byte == '\n' && editor->after_return)
        byte = read_byte(editor);
    while (byte != EOF && byte != '\n' && byte != '\r' && editor->plain.length <= EDITOR_LINE_LIMIT) {
        buf_putc(&editor->plain, (char)byte);
        byte = read_byte(editor);
    }
    editor->after_return = byte == '\r';
    line->end = byte;
}

static bool read_plainly(Editor *editor, Str *line) {
    if (editor->is_typed)
        system_write(stderr, str_from(editor->prompt));
    PlainLine plain = {.editor = editor};
    if (editor->is_interactive)
        system_with_interrupts(read_to_line_end, &plain);
    else
        read_to_line_end(&plain);
    *line = buf_str(&editor->plain);
    editor->failed = ferror(stdin) || line->length > EDITOR_LINE_LIMIT;
    if (ferror(stdin))
        console_error(STATUS_FAILED, "cannot read the input: %s", strerror(errno));
    else if (editor->failed)
        console_error(STATUS_FAILED, "a line of input may have at most %d MiB (E_LIMIT)", EDITOR_LINE_LIMIT >> 20);
    return !editor->failed && (plain.end != EOF || line->length);
}

bool editor_read(Editor *editor, const char *prompt, Str *line) {
    editor->prompt = prompt;
    if (!console_flush() || editor->failed)
        return false;
    if (!editor->editing)
        return read_plainly(editor, line);
    const char *text = libedit_read(editor);
    if (text)
        *line = (Str){text, strcspn(text, "\n")};
    return text != NULL;
}
