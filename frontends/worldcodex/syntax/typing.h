/* Slips of typing that turn what was meant as structure into text. To YAML a full-width space or sign is a letter like
 * any other, so what it complains of, if anything, says nothing of the cause. In free text they are left alone. */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_TYPING_H
#define FRONTENDS_WORLDCODEX_SYNTAX_TYPING_H

#include "frontends/worldcodex/syntax/reader.h"

/* If the line is code, and is indented with a space that YAML does not count as one, reports it and each such line
 * after it. The file's structure is then unknown. */
bool wc_refuse_wide_indentation(Module *module, const Source *source, uint32_t line);

/* For a syntax error. If the line has a look-alike of one of YAML's signs, adds a note that names it, and a fix. */
bool wc_note_wide_sign(Module *module, Diagnostic *diagnostic, Span line);

/* For a node that is refused. If it is a scalar with full-width characters, or with no space after a `:`, adds a
 * note and a fix, and suppresses follow-on errors about the names that it was meant to hold. */
bool wc_note_typing(Reader *reader, Diagnostic *diagnostic, const Yaml *node);

#endif
