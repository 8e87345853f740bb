/* The targets for the files that stand beside a work's pages. */
#ifndef TESTS_FUZZ_WORK_H
#define TESTS_FUZZ_WORK_H

#include "support/str.h"

/* Each compiles a small work in which the bytes are one file: a table of translations, or a list of assets. The list is
 * read as `assets.json` and as `characters.json`. */
void fuzz_table(Str bytes);
void fuzz_assets(Str bytes);

/* Runs the text as a route test of that work. */
void fuzz_route_test(Str text);

#endif
