/* Compiling one source that a test has at hand. */
#ifndef TESTS_UNIT_COMPILE_TEXT_H
#define TESTS_UNIT_COMPILE_TEXT_H

#include "compiler/image.h"
#include "runtime/codexrt.h"

/* Runs only the front end that the path's ending names. The caller frees the module. */
Compilation compile_text(const char *path, const char *text);

/* The same, taken on to a loaded image. The test fails if there is none. */
CodexImage *image_of_text(const char *path, const char *text);

#endif
