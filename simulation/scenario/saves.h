/* Named saves in an SQLite file. docs/stories/saves.md has the schema.
 *
 * A save is written in one transaction, and reading never changes the file. Functions give NULL, or what went wrong
 * as a phrase in the arena. */
#ifndef SIMULATION_SCENARIO_SAVES_H
#define SIMULATION_SCENARIO_SAVES_H

#include "support/files/host.h"

enum { SAVES_FORMAT_VERSION = 1 };

/* Start with `SaveFile file = {.host = host, .path = path};`. It is opened when first used, and created by the first
 * save. Without a path, the saves last until it is closed. */
typedef struct SaveFile {
    const Host *host; /* which must see the files that SQLite sees */
    const char *path;
    struct sqlite3 *database;
} SaveFile;

typedef struct SavedName {
    Str name;
    int64_t object; /* an instance id */
} SavedName;

typedef struct Save {
    Str snapshot;
    int64_t seed;
    int64_t agent;  /* an instance id, or 0 */
    int64_t player; /* the character of `new`, or 0 */
    VEC(SavedName) names;
} Save;

const char *saves_write(Arena *arena, SaveFile *file, Str slot, const Save *save);
const char *saves_read(Arena *arena, SaveFile *file, Str slot, Save *save);

/* The first so many, in order of name. Empty if the file cannot be read. */
PathList saves_list(Arena *arena, SaveFile *file, uint32_t most);

void saves_close(SaveFile *file);

#endif
