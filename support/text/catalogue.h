/* Translating messages that are already formatted, with the entries of a gettext `.po` file.
 *
 * Messages are built from parts, in many places, and are kept in English in the build's cache, so they are translated
 * last, when they are printed. Each msgid is a pattern, in which `%d` stands for a number and `%s` for any text. The
 * most specific pattern that fits is taken. What a `%s` stood for is kept as it is between backticks, where the user's
 * own words are, and is otherwise translated in the same way:
 *
 *     there is no label `dawn`   fits   "there is no %s `%s`"   and then   label   fits   "label"
 *
 * A message that cannot be translated whole stays in English. */
#ifndef SUPPORT_TEXT_CATALOGUE_H
#define SUPPORT_TEXT_CATALOGUE_H

#include "support/str.h"

typedef struct Catalogue Catalogue;

/* Reads the text of a `.po` file without contexts or plurals. The result lives on the arena, and never changes. */
NEVER_NULL const Catalogue *catalogue_read(Arena *arena, Str po);

/* The translation, on the arena; or the message itself, as always for a NULL catalogue. */
const char *catalogue_translate(const Catalogue *catalogue, Arena *arena, const char *message);

#endif
