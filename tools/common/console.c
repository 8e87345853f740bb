#include "tools/common/console.h"

#include "platform/system.h"
#include "support/utf8.h"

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

void console_write_styled(FILE *stream, Buf *text) {
    if (stream == stderr)
        console_flush();
    int error = text->length ? system_write(stream, (Str){text->data, text->length}) : 0;
    if (stream == stdout && !output_error)
        output_error = error;
    text->length = 0;
}

void console_clear_progress(void) {
    system_write(stderr, STR("\r\033[K"));
}

void console_write(FILE *stream, Buf *text) {
    if (stream != stderr && !console_is_terminal(stream)) {
        console_write_styled(stream, text);
        return;
    }
    Arena arena = {0};
    Buf printable = {.arena = &arena};
    utf8_add_printable(&printable, buf_str(text));
    console_write_styled(stream, &printable);
    text->length = 0;
    arena_free(&arena);
}

static PRINTF_LIKE(2, 0) void say(const char *heading, const char *format, va_list arguments) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    buf_puts(&line, heading);
    utf8_add_printable(&line, str_from(messages_translate(&arena, str_vformat(&arena, format, arguments))));
    buf_putc(&line, '\n');
    console_write_styled(stderr, &line);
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
