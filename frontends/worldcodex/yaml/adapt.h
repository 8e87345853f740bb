/* YAML 1.2 that libyaml, which reads 1.1, refuses or misreads. A copy of the text is changed so that libyaml reads
 * what 1.2 means by it:
 *
 *   - a tab on a blank line, or before a comment that has a line to itself, becomes a space;
 *   - in brackets, a `:` that touches `,` or a bracket gets a space after it;
 *   - U+2028 and U+2029, which are text and not line ends, become noncharacters, and are put back in each scalar. */
#ifndef FRONTENDS_WORLDCODEX_YAML_ADAPT_H
#define FRONTENDS_WORLDCODEX_YAML_ADAPT_H

#include "frontends/worldcodex/yaml/input.h"

/* Whether libyaml would misread the text without complaint, so that it must be adapted from the start. */
bool yaml_has_separators(Str text);

YamlCopy yaml_adapt(Arena *arena, Str text);

/* Turns the stand-ins in a scalar's value back, in place. */
void yaml_restore_separators(char *value, size_t length);

#endif
