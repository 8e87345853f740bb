/* Reading the translations in a table as the lines' sources are read. */
#ifndef PASSES_TRANSLATIONS_WORDING_H
#define PASSES_TRANSLATIONS_WORDING_H

#include "ir/lines.h"
#include "passes/translations/table.h"

/* Raises E_UNKNOWN_PART for each `{expr}` that a row's source line lacks. */
Translation translation_read(Module *module, const StoryLines *lines, const LineTable *table, const char *language);

#endif
