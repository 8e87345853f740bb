/* YAML 1.2 that libyaml, which reads 1.1, refuses or misreads. A copy of the text is changed so that libyaml reads
 * what 1.2 means by it:
 *
 *   - a tab on a blank line, or before a comment that has a line to itself, becomes a space;
 *   - in brackets, a `:` that touches `,` or a bracket gets a space after it;
 *   - U+2028 and U+2029, which are text and not line ends, become noncharacters, and are put back in each scalar. */
#ifndef FRONTENDS_WORLDCODEX_SYNTAX_ADAPT_H
#define FRONTENDS_WORLDCODEX_SYNTAX_ADAPT_H

#include "support/buf.h"
#include "support/vec.h"

typedef struct AdaptedYaml {
    Str text;                /* followed by a NUL */
    VEC(uint32_t) additions; /* the offsets in `text` of the spaces that were added, in order */
    bool has_stand_ins;
} AdaptedYaml;

/* Whether libyaml would misread the text without complaint, so that it must be adapted from the start. */
bool yaml_has_separators(Str text);

AdaptedYaml yaml_adapt(Arena *arena, Str text);

/* The offset in the original of an offset in the copy. */
uint32_t yaml_original_offset(const AdaptedYaml *adapted, uint32_t offset);

/* Turns the stand-ins in a scalar's value back, in place. */
void yaml_restore_separators(char *value, size_t length);

#endif
