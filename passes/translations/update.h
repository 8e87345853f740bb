/* Bringing a table up to date with its story. Every row of the old table is in the new one, with its `text` and the
 * team's own cells. */
#ifndef PASSES_TRANSLATIONS_UPDATE_H
#define PASSES_TRANSLATIONS_UPDATE_H

#include "ir/lines.h"
#include "passes/translations/table.h"

typedef struct UpdateCounts {
    uint32_t lines, untranslated, to_review, obsolete;
} UpdateCounts;

/* Adds the whole file to `out`; with a `speaker`, only the rows of that speaker's lines. */
UpdateCounts line_table_update(Module *module, const StoryLines *lines, const LineTable *table, const char *speaker,
                               Buf *out);

#endif
