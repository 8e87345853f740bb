#include "backends/index/database.h"

#include "support/wire.h"

#include <sqlite3.h>

enum { HEADER_SIZE = 100, USER_VERSION_AT = 60, ROOM_TO_GROW = 1 << 20 };

static const struct {
    const char *name, *columns;
} tables[INDEX_TABLE_COUNT] = {
#define INDEX_TABLE(id, name, columns) {name, columns},
#include "backends/index/tables.def"
#undef INDEX_TABLE
};

static uint32_t checksum(Str bytes) {
    return (uint32_t)(str_hash(str_slice(bytes, 0, USER_VERSION_AT)) ^
                      str_hash(str_slice(bytes, USER_VERSION_AT + 4, bytes.length)));
}

bool database_is_whole(Str bytes) {
    return bytes.length > HEADER_SIZE && wire_fixed(bytes.data + USER_VERSION_AT, 4) == checksum(bytes);
}

/* Runs SQL written with sqlite3_mprintf's formats, of which %Q quotes a string. */
static void execute(Database *database, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *sql = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    database->failed |= !sql || sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL) != SQLITE_OK;
    sqlite3_free(sql);
}

static Str column(Arena *arena, sqlite3_stmt *statement, int index) {
    const char *data = sqlite3_column_blob(statement, index);
    size_t length = data ? (size_t)sqlite3_column_bytes(statement, index) : 0;
    return (Str){str_copy(arena, (Str){data, length}), length};
}

static void read_units(Arena *arena, Database *database) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(
        database->sqlite,
        "SELECT unit, fingerprint, imports, diagnostics, path, hash FROM units LEFT JOIN outputs USING (unit) "
        "ORDER BY unit",
        -1, &statement, NULL);
    while (statement && sqlite3_step(statement) == SQLITE_ROW) {
        const char *key = column(arena, statement, 0).data;
        if (!database->units.count || strcmp(VEC_LAST(database->units).key, key) != 0)
            VEC_PUSH(arena, &database->units,
                     (IndexedUnit){.key = key,
                                   .fingerprint = (uint64_t)sqlite3_column_int64(statement, 1),
                                   .imports = column(arena, statement, 2),
                                   .diagnostics = column(arena, statement, 3)});
        if (sqlite3_column_type(statement, 4) != SQLITE_NULL)
            VEC_PUSH(arena, &VEC_LAST(database->units).outputs,
                     (IndexedOutput){column(arena, statement, 4).data, (uint64_t)sqlite3_column_int64(statement, 5)});
    }
    sqlite3_finalize(statement);
}

static bool has_version(const Database *database, const char *version) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database->sqlite, "SELECT 1 FROM meta WHERE key = 'compiler' AND value = ?", -1, &statement,
                       NULL);
    bool found = statement && sqlite3_bind_text(statement, 1, version, -1, SQLITE_STATIC) == SQLITE_OK &&
                 sqlite3_step(statement) == SQLITE_ROW;
    sqlite3_finalize(statement);
    return found;
}

/* SQLite takes over the bytes, which are its own allocation or NULL. */
static void connect(Database *database, unsigned char *bytes, size_t size, size_t capacity) {
    sqlite3_close(database->sqlite);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    database->failed =
        sqlite3_open_v2(":memory:", &database->sqlite, flags, NULL) != SQLITE_OK ||
        sqlite3_deserialize(database->sqlite, "main", bytes, (sqlite3_int64)size, (sqlite3_int64)capacity,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE) != SQLITE_OK;
    if (!database->failed)
        sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
}

char *database_buffer(size_t size) {
    return sqlite3_malloc64(size + ROOM_TO_GROW);
}

void database_open(Arena *arena, Database *database, char *bytes, size_t size, const char *version) {
    *database = (Database){0};
    bool whole = bytes && database_is_whole((Str){bytes, size});
    connect(database, (unsigned char *)bytes, size, bytes ? size + ROOM_TO_GROW : 0);
    read_units(arena, database);
    database->trusted = whole && has_version(database, version);
    if (!database->trusted)
        connect(database, NULL, 0, 0);
    execute(database, "PRAGMA journal_mode = OFF; PRAGMA secure_delete = OFF; BEGIN");
    if (database->trusted)
        return;
    execute(
        database,
        "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID; INSERT INTO meta VALUES ('compiler', %Q)",
        version);
    for (size_t i = 0; i < INDEX_TABLE_COUNT; i++)
        execute(database, "CREATE TABLE %s (unit TEXT, seq INTEGER, %s, PRIMARY KEY (unit, seq)) WITHOUT ROWID",
                tables[i].name, tables[i].columns);
}

void database_remove(Database *database, const char *key) {
    for (size_t i = 0; database->trusted && i < INDEX_TABLE_COUNT; i++)
        execute(database, "DELETE FROM %s WHERE unit = %Q", tables[i].name, key);
}

static sqlite3_stmt *insert_for(Database *database, IndexTable table) {
    if (!database->inserts[table]) {
        sqlite3_str *sql = sqlite3_str_new(database->sqlite);
        sqlite3_str_appendf(sql, "INSERT INTO %s VALUES (?, ?, ?", tables[table].name);
        for (const char *comma = tables[table].columns; (comma = strchr(comma + 1, ','));)
            sqlite3_str_appendall(sql, ", ?");
        sqlite3_str_appendall(sql, ")");
        char *text = sqlite3_str_finish(sql);
        database->failed |=
            !text || sqlite3_prepare_v2(database->sqlite, text, -1, &database->inserts[table], NULL) != SQLITE_OK;
        sqlite3_free(text);
    }
    return database->inserts[table];
}

static void bind_cell(sqlite3_stmt *statement, int index, CellKind kind, WireReader *reader) {
    Str text = kind == CELL_TEXT || kind == CELL_BLOB ? wire_text(reader) : STR("");
    switch (kind) {
    case CELL_INTEGER: sqlite3_bind_int64(statement, index, wire_signed(reader)); break;
    case CELL_REAL: sqlite3_bind_double(statement, index, wire_real(reader)); break;
    case CELL_TEXT: sqlite3_bind_text(statement, index, text.data, (int)text.length, SQLITE_STATIC); break;
    case CELL_BLOB: sqlite3_bind_blob(statement, index, text.data, (int)text.length, SQLITE_STATIC); break;
    case CELL_END:
    case CELL_NULL: sqlite3_bind_null(statement, index); break;
    }
}

void database_insert(Database *database, const char *key, Str rows) {
    int counts[INDEX_TABLE_COUNT] = {0};
    for (WireReader reader = {rows, false}; reader.rest.length && !database->failed;) {
        IndexTable table = wire_at_most(&reader, INDEX_TABLE_COUNT - 1);
        sqlite3_stmt *statement = insert_for(database, table);
        if (!statement)
            return;
        if (!counts[table])
            sqlite3_bind_text(statement, 1, key, -1, SQLITE_STATIC);
        sqlite3_bind_int(statement, 2, ++counts[table]);
        int index = 3;
        for (CellKind kind; (kind = wire_at_most(&reader, CELL_BLOB)) != CELL_END;)
            bind_cell(statement, index++, kind, &reader);
        database->failed |= sqlite3_step(statement) != SQLITE_DONE;
        sqlite3_reset(statement);
    }
}

Str database_finish(Database *database) {
    execute(database, "COMMIT");
    sqlite3_int64 size = 0;
    char *bytes =
        database->failed ? NULL : (char *)sqlite3_serialize(database->sqlite, "main", &size, SQLITE_SERIALIZE_NOCOPY);
    if (!bytes)
        return STR("");
    Str file = {bytes, (size_t)size};
    wire_set_fixed(bytes + USER_VERSION_AT, checksum(file), 4);
    return file;
}

void database_close(Database *database) {
    for (size_t i = 0; i < INDEX_TABLE_COUNT; i++)
        sqlite3_finalize(database->inserts[i]);
    sqlite3_close(database->sqlite);
}
