/* What every flex scanner is made of. Only a lexer.l includes this, in its `%{ %}` part.
 *
 * The scanner is reentrant, has the options `noyyalloc noyyrealloc noyyfree`, and its `extra-type` points to a struct
 * with the members `module`, `source` and `scanner` (a Scanner). It reads a copy of the whole text, with a line end
 * added so that the last line is like any other. All its memory is the module's, so there is nothing to free, and
 * running out of it unwinds to the driver as it does anywhere else. */
#ifndef FRONTENDS_COMMON_SCANNER_H
#define FRONTENDS_COMMON_SCANNER_H

#include "frontends/common/parsing.h"

/* With one buffer in memory, flex can fail in no other way. */
#define YY_FATAL_ERROR(message) arena_exhausted(yyget_extra(yyscanner)->module->arena)

/* In an action: the span of what was matched. */
#define MATCHED scanner_span(&yyextra->scanner, yyextra->source, yytext, (size_t)yyleng)

/* In an action: makes the match that long, and does YY_USER_ACTION again. It can grow too, since the whole text is in
 * the buffer. */
#define KEEP(length)                                                                                                   \
    do {                                                                                                               \
        int kept = (length);                                                                                           \
        yyless(kept);                                                                                                  \
        YY_USER_ACTION                                                                                                 \
    } while (0)

/* For the last part of the file: defines `void start(YY_EXTRA_TYPE)`, and the allocator. Flex enlarges only its stack
 * of buffers, which never holds two. */
#define DEFINE_SCANNER(start)                                                                                          \
    void *yyalloc(yy_size_t size, yyscan_t yyscanner) {                                                                \
        return arena_alloc(yyget_extra(yyscanner)->module->arena, size);                                               \
    }                                                                                                                  \
    void *yyrealloc(void *data, yy_size_t size, yyscan_t yyscanner) {                                                  \
        return NULL;                                                                                                   \
    }                                                                                                                  \
    void yyfree(void *data, yyscan_t yyscanner) {}                                                                     \
    void start(YY_EXTRA_TYPE extra) {                                                                                  \
        size_t size = scanner_fill(&extra->scanner, extra->module->arena, extra->source);                              \
        yylex_init_extra(extra, &extra->scanner.flex);                                                                 \
        yy_scan_buffer(extra->scanner.buffer, size, extra->scanner.flex);                                              \
    }

/* The line end that was added is no part of any span. */
static inline Span scanner_span(const Scanner *scanner, const Source *source, const char *match, size_t length) {
    size_t start = (size_t)(match - scanner->buffer), size = source->text.length;
    return (Span){source->id, (uint32_t)MIN(start, size), (uint32_t)MIN(start + length, size)};
}

/* Makes the copy, and returns its size. */
static inline size_t scanner_fill(Scanner *scanner, Arena *arena, const Source *source) {
    Str text = source->text;
    size_t size = scanner_buffer_size(source);
    scanner->buffer = memcpy(arena_alloc(arena, size), text.data, text.length);
    scanner->buffer[text.length] = '\n';
    return size;
}

#endif
