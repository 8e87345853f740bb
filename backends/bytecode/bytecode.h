/* The bytecode back end: a world or a story as a `.cxb` image. The same sources give the same bytes anywhere. */
#ifndef BACKENDS_BYTECODE_BYTECODE_H
#define BACKENDS_BYTECODE_BYTECODE_H

#include "ir/module.h"
#include "runtime/format/image.h"
#include "support/buf.h"

typedef struct BytecodeOptions {
    bool unoptimised;  /* leaves out all of optimise.h, so that tests can compare the two */
    bool for_debugger; /* marks each statement, so that the host can stop there */
    bool for_proof;    /* gives every block its own code, with one mark before each statement and before the exit */
} BytecodeOptions;

/* What the transforms have found out about a story. A world has neither. */
typedef struct StoryAnnotations {
    const struct StoryLines *lines;
    const struct ResumePoints *resume_points;
} StoryAnnotations;

/* Appends the image to `out`, and uses its arena for scratch. The module's code must pass ir_verify. */
void bytecode_write(const Module *module, StoryAnnotations annotations, BytecodeOptions options, Buf *out);

/* The last step of that: an Image as the bytes of a file. This uses up its lists. */
void image_encode(Image *image, Buf *out);

#endif
