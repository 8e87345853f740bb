/* What `choose`, `battle`, `expect offered` and `expect said` mean, in a route test and in a world's scenario alike. */
#ifndef SIMULATION_COMMON_READING_H
#define SIMULATION_COMMON_READING_H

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

/* ---- Battles ---- */

/* Takes the first of some results, such as `lose,win`. The last is never used up, and with none the battle is won. */
bool reading_wins_battle(Buf *results);

/* ---- Lines. They are kept in a Buf, as they were shown, each after a NUL. ---- */

/* The text of one of an event's fields, or NULL. */
const char *reading_field(const CodexEvent *event, const char *name);

/* The next event, whose text is added to `lines`. NULL if the story runs so long without one that it seems to loop. */
const CodexEvent *reading_next(CodexStory *story, Buf *lines);

/* The first line that contains the text, or NULL. */
const char *reading_find_line(Buf *lines, const char *text);

/* Quotes the start of a line, or with NULL says what the last of `lines` is, for a failed expectation. */
void reading_add_found(Buf *out, Buf *lines, const char *line);

#endif
