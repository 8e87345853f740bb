#include "tools/prompt/libedit.h"

#if defined _WIN32 || defined __wasi__

void libedit_open(Editor *editor) {
    (void)editor;
}

void libedit_close(Editor *editor) {
    (void)editor;
}

const char *libedit_read(Editor *editor) {
    (void)editor;
    return NULL;
}

#else

#include "support/text/unicode.h"
#include "support/text/utf8.h"
#include "tools/common/console.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>

enum { HISTORY_SIZE = 1000, LIST_WIDTH = 78 };

static Editor *editor_of(EditLine *editing) {
    void *editor = NULL;
    el_get(editing, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *current_prompt(EditLine *editing) {
    return editor_of(editing)->prompt;
}

static size_t shared_length(const PathList *words) {
    const char *first = words->items[0];
    size_t length = strlen(first);
    FOR_EACH (const char *const, word, *words)
        while (strncmp(*word, first, length) != 0 || utf8_is_continuation(first[length]))
            length--;
    return length;
}

static void list_words(Arena *arena, const PathList *words) {
    Buf out = {.arena = arena};
    size_t width = 0, used = LIST_WIDTH;
    FOR_EACH (const char *const, word, *words)
        width = MAX(width, unicode_width(str_from(*word)) + 2);
    FOR_EACH (const char *const, word, *words) {
        if (used + width > LIST_WIDTH) {
            buf_putc(&out, '\n');
            used = 0;
        }
        buf_puts(&out, *word);
        buf_repeat(&out, ' ', width - unicode_width(str_from(*word)));
        used += width;
    }
    buf_putc(&out, '\n');
    console_write(stdout, &out);
}

/* Types as much as all the candidates share; where that is nothing, lists them. */
static unsigned char extend(EditLine *editing, Arena *arena, const PathList *words, size_t typed) {
    size_t shared = shared_length(words);
    if (shared == typed && words->count > 1) {
        list_words(arena, words);
        return CC_REDISPLAY;
    }
    Str word = {words->items[0], shared};
    bool whole = words->count == 1 && !strchr("./:", word.data[shared - 1]);
    el_insertstr(editing, str_format(arena, "%.*s%s", STR_ARG(str_slice(word, typed, shared)), whole ? " " : ""));
    return CC_REFRESH;
}

static unsigned char on_tab(EditLine *editing, int key) {
    (void)key;
    Editor *editor = editor_of(editing);
    const LineInfo *info = el_line(editing);
    Str before = {info->buffer, (size_t)(info->cursor - info->buffer)};
    size_t typed = 0;
    while (typed < before.length && before.data[before.length - typed - 1] != ' ')
        typed++;
    Arena arena = {0};
    PathList words = editor->complete ? editor->complete(editor->context, &arena, before) : (PathList){0};
    unsigned char result = words.count ? extend(editing, &arena, &words, typed) : CC_REFRESH_BEEP;
    arena_free(&arena);
    return result;
}

void libedit_open(Editor *editor) {
    /* libedit decodes keys by the locale, and we read UTF-8 whatever that is. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    editor->history = history_init();
    editor->editing = editor->history ? el_init("codexc", stdin, stdout, stderr) : NULL;
    if (!editor->editing)
        return;
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, HISTORY_SIZE);
    history(editor->history, &event, H_SETUNIQUE, 1);
    el_set(editor->editing, EL_CLIENTDATA, editor);
    el_set(editor->editing, EL_EDITOR, "emacs");
    el_set(editor->editing, EL_SIGNAL, 1);
    el_set(editor->editing, EL_HIST, history, editor->history);
    el_set(editor->editing, EL_PROMPT, current_prompt);
    /* The narrow call would copy these two strings, and never free them. */
    el_wset(editor->editing, EL_ADDFN, L"complete", L"Complete the word", on_tab);
    el_set(editor->editing, EL_BIND, "^I", "complete", NULL);
    el_set(editor->editing, EL_BIND, "^R", "em-inc-search-prev", NULL);
}

void libedit_close(Editor *editor) {
    if (editor->editing)
        el_end(editor->editing);
    if (editor->history)
        history_end(editor->history);
}

typedef struct EditedLine {
    EditLine *editing;
    const char *text;
    bool interrupted;
} EditedLine;

static void edit_line(void *context) {
    EditedLine *line = context;
    int length;
    line->text = el_gets(line->editing, &length);
    line->interrupted = length < 0 && errno == EINTR;
}

const char *libedit_read(Editor *editor) {
    EditedLine line = {.editing = editor->editing};
    system_with_interrupts(edit_line, &line);
    HistEvent event;
    if (!line.text)
        putchar('\n');
    else if (utf8_trim(str_from(line.text)).length)
        history(editor->history, &event, H_ENTER, line.text);
    return line.interrupted ? "" : line.text;
}

#endif
