/* Block YAML that is well formed, but has a line indented wrongly or left out, so that keys land in the wrong mapping.
 */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_LAYOUT_H
#define FRONTENDS_WORLDCODEX_SYNTAX_LAYOUT_H

#include "frontends/worldcodex/yaml/yaml.h"

/* For an error at a key or at its value. If the layout shows that the key's line, or the next, is indented wrongly,
 * this says so, marks the lines that are misread, and gives true. */
bool wc_note_layout(Module *module, Diagnostic *diagnostic, const Yaml *value);

/* From a key to the end of the block mapping that it stands in. */
Span wc_rest_of_mapping(const Module *module, Span key);

#endif
