/* Fixes that change a file's YAML, and keep its comments and layout. Start with `Rewrite rewrite = {.reader =
 * reader};`, gather the edits, and finish with wc_offer. */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_REWRITE_H
#define FRONTENDS_WORLDCODEX_SYNTAX_REWRITE_H

#include "frontends/worldcodex/syntax/reader.h"

typedef struct Rewrite {
    Reader *reader;
    VEC(Edit) edits;
    bool impossible; /* some part cannot be made safely, so none is offered */
} Rewrite;

/* The text is not copied until wc_offer. An insertion goes in the file of `beside`. */
void wc_replace(Rewrite *rewrite, Span span, const char *text);
void wc_insert(Rewrite *rewrite, Span beside, uint32_t offset, const char *text);

/* An entry is known by its value. A comment after one that is removed stays, on a line of its own. */
void wc_replace_entry(Rewrite *rewrite, const Yaml *value, const char *text);
void wc_remove_entry(Rewrite *rewrite, const Yaml *mapping, const Yaml *value);
void wc_prepend_entry(Rewrite *rewrite, const Yaml *mapping, const char *entry);

/* Makes one entry of two of `holder`'s, by moving what `later` has to the end of `first`. Each must be one text. */
void wc_join_mappings(Rewrite *rewrite, const Yaml *holder, const Yaml *first, const Yaml *later, const char *key_text);

/* Whether it is a mapping that is written out after its key: no alias or patch has put it together. */
bool wc_is_one_text(const Yaml *section);

/* With its quotes. */
Span wc_outer_span(const Rewrite *rewrite, const Yaml *node);

/* In bytes, from 0. */
int wc_column(const Rewrite *rewrite, Span span);

/* Adds the edits to the diagnostic, as one certain fix. */
void wc_offer(const Rewrite *rewrite, Diagnostic *diagnostic, const char *title);

/* A whole fix that adds an entry such as `allow_overflow: true` at the start of a mapping. */
void wc_fix_by_adding(Reader *reader, Diagnostic *diagnostic, const Yaml *mapping, const char *entry);

#endif
