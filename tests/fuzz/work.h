/* The targets for the files that stand beside the sources of a story or a world. */
#ifndef TESTS_FUZZ_WORK_H
#define TESTS_FUZZ_WORK_H

#include "support/str.h"

/* Each compiles a small work in which the bytes are one file: a table of translations, a list of assets, or the
 * `.codexignore`. The list is read as `assets.json` and as `characters.json`. */
bool fuzz_table(Str bytes);
bool fuzz_assets(Str bytes);
bool fuzz_ignore(Str bytes);

/* Runs the text as a route test of that work. */
bool fuzz_route_test(Str text);

/* The bytes are both the `work.json` of a work in the editor's layout, and the `.json` beside one of its pages. */
bool fuzz_manifest(Str bytes);

/* The bytes are the locale file of a small world. */
bool fuzz_locale(Str bytes);

#endif
