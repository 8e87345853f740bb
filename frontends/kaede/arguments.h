/* The messages for arguments that the table of commands rejects, in either notation. */
#ifndef FRONTENDS_KAEDE_ARGUMENTS_H
#define FRONTENDS_KAEDE_ARGUMENTS_H

#include "ir/module.h"
#include "support/tables/story/commands.h"

/* Raises E_BAD_ARGUMENT for a time, a volume, a position or an effect. `word` is the value of the last two. */
void kaede_bad_argument(Module *module, Span span, ArgumentProblem problem, Str word);

/* Raises it for a word that is not among `words`, which end in NULL. */
void kaede_bad_word(Module *module, Span span, Str word, const char *noun, const char *const *words);

#endif
