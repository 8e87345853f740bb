/* The standard streams of system.h, for Windows. A file or a pipe carries UTF-8, as on any system. A console is
 * written and read in UTF-16, so its code page does not matter, and none of its settings is left changed. */
#include "platform/system.h"

#include "platform/windows/api.h"
#include "support/text/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>

enum {
    CHUNK = 4096, /* the most UTF-16 units in one call */
    MOST_WRITTEN_AT_ONCE = 1 << 20,
    ESCAPE = 0x1B,
    CTRL_D = 0x04,
    CTRL_Z = 0x1A,
    HANDLER_MILLISECONDS = 1000,
    FOREGROUND = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_BLUE | FOREGROUND_INTENSITY,
};

/* A process has at most one console. */
static struct {
    WORD plain_colours;
    char typed[CHUNK * 3]; /* the UTF-8 of what was last read */
    size_t typed_length, typed_taken;
    atomic_bool is_at_prompt, catches_interrupt, was_interrupted;
    HANDLE interrupt_handled; /* an event, set for each Ctrl-C at the prompt */
} console;

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* _isatty would say so of NUL too. */
bool system_is_terminal(FILE *stream) {
    DWORD mode;
    return _isatty(_fileno(stream)) && GetConsoleMode(handle_of(stream), &mode);
}

const char *system_language(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE ? "ja" : "";
}

/* ---- Ctrl-C ---- */

/* It runs on a thread of its own. FALSE lets the process end. */
static BOOL WINAPI on_control_event(DWORD event) {
    if (event != CTRL_C_EVENT)
        return FALSE;
    if (console.is_at_prompt)
        return SetEvent(console.interrupt_handled);
    return console.catches_interrupt && !atomic_exchange(&console.was_interrupted, true);
}

void system_with_interrupts(void (*call)(void *context), void *context) {
    console.is_at_prompt = true;
    call(context);
    console.is_at_prompt = false;
}

void system_catch_interrupt(void) {
    console.catches_interrupt = true;
}

bool system_was_interrupted(void) {
    return console.was_interrupted;
}

void system_prepare_streams(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (GetConsoleScreenBufferInfo(handle_of(stdout), &screen) ||
        GetConsoleScreenBufferInfo(handle_of(stderr), &screen))
        console.plain_colours = screen.wAttributes;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console.interrupt_handled = CreateEventW(NULL, FALSE, FALSE, NULL);
    SetConsoleCtrlHandler(on_control_event, TRUE);
}

/* ---- Output ---- */

static int write_characters(HANDLE output, Str text) {
    while (text.length) {
        size_t size = MIN(text.length, CHUNK);
        while (size < text.length && size > CHUNK - 3 && utf8_is_continuation(text.data[size]))
            size--;
        wchar_t units[CHUNK];
        DWORD count = (DWORD)MultiByteToWideChar(CP_UTF8, 0, text.data, (int)size, units, CHUNK), written;
        if (!WriteConsoleW(output, units, count, &written, NULL))
            return windows_error();
        text = str_slice(text, size, text.length);
    }
    return 0;
}

/* Each of our codes gives a whole style. Bold alone is shown as plain text: it would be bright white, which cannot be
 * read on a light background. */
static WORD colours_for(Str parameters) {
    enum { BOLD = 1, DIM = 2, FIRST_COLOUR = 30, LAST_COLOUR = 37 };
    WORD background = console.plain_colours & ~FOREGROUND, colours = console.plain_colours, brightness = 0;
    while (parameters.length) {
        long code = strtol(str_cut(&parameters, ';').data, NULL, 10), mix = code - FIRST_COLOUR;
        if (code == BOLD)
            brightness = FOREGROUND_INTENSITY;
        else if (code == DIM)
            colours = background | FOREGROUND_INTENSITY; /* which is grey */
        else if (code >= FIRST_COLOUR && code <= LAST_COLOUR)
            colours = background | brightness | (mix & 1 ? FOREGROUND_RED : 0) | (mix & 2 ? FOREGROUND_GREEN : 0) |
                      (mix & 4 ? FOREGROUND_BLUE : 0);
    }
    return colours;
}

static void clear_rest_of_line(HANDLE output) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    DWORD cleared;
    if (GetConsoleScreenBufferInfo(output, &screen))
        FillConsoleOutputCharacterW(output, L' ', (DWORD)(screen.dwSize.X - screen.dwCursorPosition.X),
                                    screen.dwCursorPosition, &cleared);
}

/* Carries out the code `ESC [ parameters letter` at the start of the text, and gives what follows. Not every console
 * can read such codes, but all have these calls. */
static Str obey_code(HANDLE output, Str text) {
    size_t letter = 2;
    while (letter < text.length && text.data[letter] < '@')
        letter++;
    if (letter >= text.length)
        return STR("");
    if (text.data[letter] == 'm')
        SetConsoleTextAttribute(output, colours_for(str_slice(text, 2, letter)));
    else if (text.data[letter] == 'K')
        clear_rest_of_line(output);
    return str_slice(text, letter + 1, text.length);
}

static int write_console(HANDLE output, Str text) {
    for (const char *code; (code = memchr(text.data, ESCAPE, text.length));) {
        size_t before = (size_t)(code - text.data);
        int error = write_characters(output, str_slice(text, 0, before));
        if (error)
            return error;
        text = obey_code(output, str_slice(text, before, text.length));
    }
    return write_characters(output, text);
}

/* The C library is passed by, as it would report a closed pipe as EINVAL. */
int system_write(FILE *stream, Str text) {
    fflush(stream);
    if (system_is_terminal(stream))
        return write_console(handle_of(stream), text);
    for (DWORD written; text.length; text = str_slice(text, written, text.length))
        if (!WriteFile(handle_of(stream), text.data, (DWORD)MIN(text.length, MOST_WRITTEN_AT_ONCE), &written, NULL))
            return windows_error();
    return 0;
}

/* ---- Input ---- */

/* The console edits the line, and keeps the history. Ctrl-Z or Ctrl-D at its start ends the input. Ctrl-C makes it an
 * empty one, once the handler has run: after the prompt that would end the process. */
static size_t read_typed_line(HANDLE input) {
    wchar_t units[CHUNK];
    DWORD count = 0, second = 0;
    SetLastError(ERROR_SUCCESS);
    ReadConsoleW(input, units, CHUNK - 1, &count, NULL);
    if (!count && GetLastError() == ERROR_OPERATION_ABORTED) {
        WaitForSingleObject(console.interrupt_handled, HANDLER_MILLISECONDS);
        system_write(stderr, STR("\n"));
        units[count++] = L'\r';
        units[count++] = L'\n';
    }
    if (!count || units[0] == CTRL_Z || units[0] == CTRL_D)
        return 0;
    if (IS_HIGH_SURROGATE(units[count - 1]))
        ReadConsoleW(input, units + count, 1, &second, NULL);
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, units, (int)(count + second), console.typed, sizeof console.typed,
                                       NULL, NULL);
}

size_t system_read_input(char *bytes, size_t size) {
    if (console.typed_taken == console.typed_length) {
        DWORD count;
        if (!system_is_terminal(stdin))
            return ReadFile(handle_of(stdin), bytes, (DWORD)MIN(size, MAXDWORD), &count, NULL) ? count : 0;
        console.typed_length = read_typed_line(handle_of(stdin));
        console.typed_taken = 0;
    }
    size = MIN(size, console.typed_length - console.typed_taken);
    memcpy(bytes, console.typed + console.typed_taken, size);
    console.typed_taken += size;
    return size;
}

bool system_input_is_ready(void) {
    DWORD waiting;
    if (console.typed_taken < console.typed_length || GetFileType(handle_of(stdin)) == FILE_TYPE_DISK)
        return true;
    return PeekNamedPipe(handle_of(stdin), NULL, 0, NULL, &waiting, NULL) && waiting > 0;
}
