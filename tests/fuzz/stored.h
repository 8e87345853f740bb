/* The targets for what the tools store and read again: images, snapshots, saves and the index. */
#ifndef TESTS_FUZZ_STORED_H
#define TESTS_FUZZ_STORED_H

#include "simulation/scenario/content.h"

/* These two mend the checksum, so that the fuzzer gets past it. A snapshot is offered to every world and story of
 * tests/stored/. */
bool fuzz_image(Str bytes);
bool fuzz_snapshot(Str bytes);

/* The files of `codexc play --load` and `--persist`, and the database of `--saves`. */
bool fuzz_save(Str bytes);
bool fuzz_persistent(Str bytes);
bool fuzz_save_database(Str bytes);

/* The `content.db` that an earlier build left. */
bool fuzz_index(Str bytes);

/* For a reader that takes a path: the bytes go through a temporary file. */
bool fuzz_read_as_file(Str bytes, bool (*read)(Arena *arena, const char *path));

/* Loads an image and plays it for a while. False if the loader refuses it. */
bool fuzz_run_image(Str bytes);

/* The example game, which has terrain and recipes. It lasts as long as the process. */
const Content *fuzz_example_world(void);

#endif
