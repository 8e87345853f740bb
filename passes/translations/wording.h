/* Reading the translations in a table as the lines' sources are read, and judging how current the table is. */
#ifndef PASSES_TRANSLATIONS_WORDING_H
#define PASSES_TRANSLATIONS_WORDING_H

#include "ir/lines.h"
#include "passes/translations/table.h"

/* Raises E_UNKNOWN_PART for each `{expr}` that a row's source line lacks. */
Translation translation_read(Module *module, const StoryLines *lines, const LineTable *table, const char *language);

/* Warns of the untranslated lines, and of each row that is to review or out of date. */
void translation_lint(Module *module, const StoryLines *lines, const LineTable *table, const char *language);

#endif
