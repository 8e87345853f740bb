/* What `choose`, `expect offered` and `expect said` mean, in a route test and in a world's scenario alike. */
#ifndef SIMULATION_ROUTES_READING_H
#define SIMULATION_ROUTES_READING_H

#include "runtime/codexrt.h"
#include "support/buf.h"

/* ---- Options ---- */

typedef enum OptionNaming { OPTION_BY_LABEL, OPTION_BY_ID, OPTION_BY_NUMBER } OptionNaming;

typedef struct OptionName {
    OptionNaming by;
    Str text;
    uint64_t number;
} OptionName;

/* The first option of that name that the event offers, or NO_INDEX. */
uint32_t reading_find_option(const CodexEvent *event, OptionName name);

/* Lists a choice's options, as a test would write them. */
void reading_add_options(Buf *out, const CodexEvent *choice);

/* ---- Lines. They are kept in a Buf, as they were shown, each after a NUL. ---- */

/* As codex_story_next_within, but it adds the text that the event shows to `lines`. */
const CodexEvent *reading_next(CodexStory *story, uint64_t steps, Buf *lines);

/* The first line that contains the text, or NULL. */
const char *reading_find_line(Buf *lines, const char *text);

/* Quotes the start of a line, or with NULL says what the last of `lines` is, for a failed expectation. */
void reading_add_found(Buf *out, Buf *lines, const char *line);

#endif
