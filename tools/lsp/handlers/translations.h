/* Hover on a line of a story. */
#ifndef TOOLS_LSP_HANDLERS_TRANSLATIONS_H
#define TOOLS_LSP_HANDLERS_TRANSLATIONS_H

#include "ir/module.h"

/* Adds Markdown with the id and the translations of the line at an offset; nothing if there is no line, or no table. */
void describe_translations(const Module *module, const Source *source, uint32_t offset, Buf *markdown);

#endif
