/* An image without the other artefacts, for a caller that is going to run it at once. */
#ifndef COMPILER_IMAGE_H
#define COMPILER_IMAGE_H

#include "backends/bytecode/bytecode.h"
#include "compiler/driver.h"

/* passes/bytecode.c. Appends the image of a world or a story for which driver_transform has succeeded. */
void compilation_write_image(const Compilation *compilation, BytecodeOptions options, Buf *out);

#endif
