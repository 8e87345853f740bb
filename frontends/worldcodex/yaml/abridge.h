/* Comments can be most of a world's bytes, and libyaml takes as long over them as over anything else. So it is first
 * given a copy in which the comments that have a line to themselves are cut down to their `#`. Lines and columns stay
 * the same.
 *
 * Such a line is not a comment if it stands inside a scalar that is quoted or starts with `|` or `>`. Only the parser
 * can tell, and it then has to read the whole text after all. */
#ifndef FRONTENDS_WORLDCODEX_YAML_ABRIDGE_H
#define FRONTENDS_WORLDCODEX_YAML_ABRIDGE_H

#include "frontends/worldcodex/yaml/input.h"

/* Fills `copy`, reusing the room that it has. False if there is nothing to cut. `text` must be followed by a NUL. */
bool yaml_abridge(Str text, YamlCopy *copy);

/* Whether a scalar that is written like this may have lost some of its text. */
bool yaml_may_be_cut(Str written);

#endif
