/* The text that libyaml reads, which is a source or a changed copy of one (abridge.h, adapt.h), and the way back from a
 * place in it to the source. */
#ifndef FRONTENDS_WORLDCODEX_YAML_INPUT_H
#define FRONTENDS_WORLDCODEX_YAML_INPUT_H

#include "support/buf.h"
#include "support/vec.h"

/* From this offset in a copy on, until the next shift, its bytes are those of the source from that offset on. */
typedef struct YamlShift {
    uint32_t in_copy, in_source;
} YamlShift;

/* Start with `{.text = {.arena = arena}}`. */
typedef struct YamlCopy {
    Buf text;
    VEC(YamlShift) shifts; /* in order */
    bool has_stand_ins;    /* see adapt.h */
} YamlCopy;

/* Notes that what is added to the copy next comes from that offset in the source. */
void yaml_shift(YamlCopy *copy, size_t in_source);

typedef struct YamlInput {
    Str text;
    const YamlCopy *copy; /* an empty one if the text is the source's own */

    /* The stretch at the last mark that is ASCII and has no shift in it, so that its characters are bytes of the
     * source. Nearly every mark lies in the same run as the one before it. */
    struct {
        size_t index, length; /* in characters of the text */
        size_t offset;        /* of its start, in bytes of the text */
        uint32_t in_source;   /* the same in the source */
    } run;
} YamlInput;

/* `copy` is NULL for the source itself. */
YamlInput yaml_input(Str source, YamlCopy *copy);

/* The offset in the source of a byte of the input. */
uint32_t yaml_offset_of_byte(const YamlInput *input, size_t offset);

/* The same for a mark of libyaml's, which counts characters. */
uint32_t yaml_offset_of_mark(YamlInput *input, size_t index);

#endif
