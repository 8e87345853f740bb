#include "tools/common/console.h"

#include "platform/system.h"
#include "support/text/utf8.h"

#include <errno.h>

/* Why standard output first failed. There is one per process, like the stream itself. */
static int output_error;

void console_start(void) {
    system_prepare_streams();
}

bool console_flush(void) {
    if (fflush(stdout) != 0 && !output_error)
        output_error = errno;
    return !output_error;
}

int console_finish(int status) {
    if (console_flush() || output_error == EPIPE)
        return status;
    return console_error(MAX(status, STATUS_FAILED), "cannot write the output: %s", strerror(output_error));
}

bool console_is_terminal(FILE *stream) {
    return system_is_terminal(stream);
}

bool console_has_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return console_is_terminal(stream) && !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0);
}

TextStyle console_style(uint32_t cap) {
    return (TextStyle){console_has_colour(stderr), cap, messages_for_people()};
}

/* The length of the colour that the text starts with, or 0. These set only the weight and the foreground. */
static size_t colour_length(Str text) {
    static const char *const colours[] = {"0", "1", "2", "32", "1;31", "1;33", "1;36"};
    for (size_t i = 0; str_starts_with(text, "\033[") && i < COUNT_OF(colours); i++) {
        size_t length = 2 + strlen(colours[i]);
        if (str_starts_with(str_slice(text, 2, text.length), colours[i]) && length < text.length &&
            text.data[length] == 'm')
            return length + 1;
    }
    return 0;
}

static void add_harmless(Buf *out, Str text, bool keeps_colours) {
    size_t start = 0;
    for (size_t at = 0; keeps_colours && at < text.length; at++) {
        size_t length = text.data[at] == '\033' ? colour_length(str_slice(text, at, text.length)) : 0;
        if (!length)
            continue;
        utf8_add_printable(out, str_slice(text, start, at));
        buf_add(out, str_slice(text, at, at + length));
        start = at + length;
    }
    utf8_add_printable(out, str_slice(text, start, text.length));
}

/* All that a command prints comes through here, so no text from a source can command a terminal. */
static void write_out(FILE *stream, Buf *text, bool is_styled) {
    Arena arena = {0};
    Buf harmless = {.arena = &arena};
    bool is_for_people = stream == stderr || console_is_terminal(stream);
    if (is_for_people)
        add_harmless(&harmless, buf_str(text), is_styled && console_has_colour(stream));
    if (stream == stderr)
        console_flush();
    int error = text->length ? system_write(stream, buf_str(is_for_people ? &harmless : text)) : 0;
    if (stream == stdout && !output_error)
        output_error = error;
    text->length = 0;
    arena_free(&arena);
}

void console_write(FILE *stream, Buf *text) {
    write_out(stream, text, false);
}

void console_write_styled(FILE *stream, Buf *text) {
    write_out(stream, text, true);
}

void console_clear_progress(void) {
    system_write(stderr, STR("\r\033[K"));
}

static PRINTF_LIKE(2, 0) void say(const char *heading, const char *format, va_list arguments) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    buf_puts(&line, heading);
    buf_printf(&line, "%s\n", messages_translate(&arena, str_vformat(&arena, format, arguments)));
    console_write(stderr, &line);
    arena_free(&arena);
}

int console_error(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("error: ", format, arguments);
    va_end(arguments);
    return status;
}

void console_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("warning: ", format, arguments);
    va_end(arguments);
}

int console_report(Report *report, bool as_json, uint32_t cap) {
    Buf out = {.arena = report->arena};
    report_sort(report);
    if (as_json) {
        report_translate(report, messages_for_programs());
        report_json(report, &(Json){.out = &out, .indent = 2});
        buf_putc(&out, '\n');
        console_write(stdout, &out);
    } else {
        report_text(report, console_style(cap), &out);
        const char *totals = str_format(report->arena, "%u error%s, %u warning%s", report->errors,
                                        plural(report->errors), report->warnings, plural(report->warnings));
        if (cap && report->findings.count)
            buf_printf(&out, "%s\n", messages_translate(report->arena, totals));
        console_write_styled(stderr, &out);
    }
    return report->errors ? STATUS_FAILED : STATUS_OK;
}
