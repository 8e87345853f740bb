/* Standard output and standard error, for the programs. Library code never prints. */
#ifndef TOOLS_COMMON_CONSOLE_H
#define TOOLS_COMMON_CONSOLE_H

#include "ir/diag/report.h"
#include "tools/common/messages.h"

#include <stdio.h>

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_INTERRUPTED = 130 };

/* Call these first and last. A closed pipe ends the output and nothing else; any other failure to write is reported,
 * and turns a good status into STATUS_FAILED. */
void console_start(void);
int console_finish(int status);

/* Flushes standard output. False once it takes no more, so that a command that could go on for ever can stop. */
bool console_flush(void);

bool console_is_terminal(FILE *stream);
bool console_has_colour(FILE *stream);

/* For diagnostics on standard error: its colours, and the language for people. */
TextStyle console_style(uint32_t cap);

/* Writes the buffer and empties it. At a terminal, and on standard error, which is always for people, control
 * characters in it are made visible. */
void console_write(FILE *stream, Buf *text);

/* The same, but the few colours that the programs use are let through where the stream has colour. */
void console_write_styled(FILE *stream, Buf *text);

/* Empties the last line of standard error, which must be a terminal. */
void console_clear_progress(void);

/* Prints `error: ...` on standard error, and returns `status`. */
int console_error(int status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints `warning: ...` there. */
void console_warning(const char *format, ...) PRINTF_LIKE(1, 2);

/* Sorts the report and prints it: JSON on standard output, or text on standard error. With a cap, the text ends with
 * the totals. Returns the status that it calls for. */
int console_report(Report *report, bool as_json, uint32_t cap);

#endif
