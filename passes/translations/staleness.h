/* Judging how current a table of translations is. */
#ifndef PASSES_TRANSLATIONS_STALENESS_H
#define PASSES_TRANSLATIONS_STALENESS_H

#include "ir/lines.h"
#include "passes/translations/table.h"

/* Warns of the untranslated lines, and of each row that is to review or out of date. Call it after the checks of the
 * story's text: it is silent while the table misses a line that they have found a slip in. */
void translation_lint(Module *module, const StoryLines *lines, const LineTable *table, const char *language);

#endif
