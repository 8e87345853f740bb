/* The messages for what does not fit the grammar. A refusal reports a node and marks it as faulty. */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_COMPLAINTS_H
#define FRONTENDS_WORLDCODEX_SYNTAX_COMPLAINTS_H

#include "frontends/worldcodex/syntax/reader.h"

void wc_refuse_scalar(Reader *reader, Yaml *node, Form form);
void wc_refuse_kind(Reader *reader, Yaml *node, Many many, Form form);

/* `value` is that of the key which the record cannot have. */
void wc_refuse_key(Reader *reader, Yaml *value, Form record);

/* Only the notes of that message: the slip of typing, the nearest key, or where the key is at home. */
void wc_note_keys(Reader *reader, Diagnostic *diagnostic, const Yaml *key, Form record);

#endif
