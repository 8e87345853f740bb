/* Older spellings: the message that gives the current form and, where the change is mechanical, a fix that keeps the
 * comments and the layout. */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_RETIRED_H
#define FRONTENDS_WORLDCODEX_SYNTAX_RETIRED_H

#include "frontends/worldcodex/syntax/reader.h"

/* Leaves `actions` and `combinations` to wc_refuse_retired_sections, and what is retired inside them too. */
void wc_refuse_retired_key(const Fields *fields, Yaml *value, Key key);

/* For the `actions` and `combinations` of a type or trait, whose entries it marks as `old`. `traits` are the type's:
 * an entry that overrides one of theirs must not gain a trigger of its own. */
void wc_refuse_retired_sections(const Fields *declaration, const YamlList *traits);

/* For a subject, or a part of a patch's path. */
void wc_refuse_retired_word(Reader *reader, Span span, Str old, const char *current);

#endif
