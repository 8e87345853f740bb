/* Turning a `.cxb` file's bytes into an Image that can be trusted: every index is inside its table, every string is
 * UTF-8, every jump lands on an instruction, and no code runs off its end. */
#ifndef RUNTIME_IMAGE_LOAD_H
#define RUNTIME_IMAGE_LOAD_H

#include "runtime/format/image.h"

/* NULL on success; otherwise what is wrong, as a phrase for the user. The image and the phrase live in the arena, and
 * `bytes` is not kept. */
const char *image_load(Arena *arena, Str bytes, Image *image);

/* The part of loading that checks code, once all indices in records are known to be good. */
const char *image_verify_code(Arena *arena, const Image *image);

/* The same for resume points, once the code is known to be good. */
const char *image_verify_points(Arena *arena, const Image *image);

#endif
