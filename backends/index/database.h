/* content.db, held in memory from the file's bytes and given back as bytes, so that it is written whole like any other
 * artefact. Its `user_version` is a checksum of its pages: any damage or outside change is seen at once. */
#ifndef BACKENDS_INDEX_DATABASE_H
#define BACKENDS_INDEX_DATABASE_H

#include "backends/index/rows.h"

#define INDEX_FILE "content.db"

typedef struct IndexedOutput {
    const char *path;
    uint64_t hash;
} IndexedOutput;

typedef VEC(IndexedOutput) IndexedOutputs;

/* What the last build recorded of a unit, to decide whether it can be skipped. */
typedef struct IndexedUnit {
    const char *key;
    uint64_t fingerprint;
    Str imports, diagnostics;
    IndexedOutputs outputs;
} IndexedUnit;

typedef struct Database {
    struct sqlite3 *sqlite;
    struct sqlite3_stmt *inserts[INDEX_TABLE_COUNT];
    bool failed;
    bool trusted;           /* it was whole and of this version, and still has its rows; otherwise it started empty */
    VEC(IndexedUnit) units; /* as far as they could be read, trusted or not: their outputs may need removing */
} Database;

/* Room to read the earlier file into, or NULL if there is no memory. */
char *database_buffer(size_t size);

/* `bytes` is such a buffer, which the database takes over, or NULL. `version` names the compiler. */
void database_open(Arena *arena, Database *database, char *bytes, size_t size, const char *version);

void database_remove(Database *database, const char *key);
void database_insert(Database *database, const char *key, Str rows);

/* The file's bytes, valid until it is closed; empty if anything failed, which only lack of memory can cause. */
Str database_finish(Database *database);
void database_close(Database *database);

/* Whether the bytes are an index exactly as a build wrote it. */
bool database_is_whole(Str bytes);

#endif
