#include "simulation/scenario/saves.h"

#include "support/buf.h"
#include "support/files/path.h"

#include <sqlite3.h>

enum { APPLICATION_ID = 0x43585356 /* "CXSV" */, BUSY_MILLISECONDS = 5000, MOST_MENTIONED = 20 };

static const char SCHEMA[] =
    "PRAGMA application_id = %d; PRAGMA user_version = %d;"
    "CREATE TABLE saves (slot TEXT PRIMARY KEY, saved_at TEXT NOT NULL, seed INTEGER NOT NULL,"
    " agent INTEGER NOT NULL, player INTEGER NOT NULL, snapshot BLOB NOT NULL);"
    "CREATE TABLE names (slot TEXT NOT NULL, name TEXT NOT NULL, object INTEGER NOT NULL, PRIMARY KEY (slot, name));";

/* After the first failure every call on it does nothing, so only `finish` need be checked. */
typedef struct Transaction {
    Arena *arena;
    SaveFile *file;
    sqlite3_stmt *statement;
    const char *problem;
} Transaction;

static const char *file_name(const SaveFile *file) {
    return file->path ? file->path : "the saves in memory";
}

static void check(Transaction *transaction, int result) {
    if (!transaction->problem && result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        transaction->problem = str_format(transaction->arena, "cannot use `%s`: %s", file_name(transaction->file),
                                          sqlite3_errmsg(transaction->file->database));
}

static void execute(Transaction *transaction, const char *sql) {
    if (!transaction->problem)
        check(transaction, sqlite3_exec(transaction->file->database, sql, NULL, NULL, NULL));
}

static void bind_text(Transaction *transaction, int index, Str text) {
    if (!transaction->problem)
        check(transaction,
              sqlite3_bind_text64(transaction->statement, index, text.data, text.length, SQLITE_STATIC, SQLITE_UTF8));
}

static void bind_integer(Transaction *transaction, int index, int64_t value) {
    if (!transaction->problem)
        check(transaction, sqlite3_bind_int64(transaction->statement, index, value));
}

/* The slot, unless it is empty, is the statement's first parameter. */
static void prepare(Transaction *transaction, const char *sql, Str slot) {
    sqlite3_finalize(transaction->statement);
    transaction->statement = NULL;
    if (!transaction->problem)
        check(transaction, sqlite3_prepare_v2(transaction->file->database, sql, -1, &transaction->statement, NULL));
    if (slot.length)
        bind_text(transaction, 1, slot);
}

/* True if there is a row. */
static bool step(Transaction *transaction) {
    if (transaction->problem)
        return false;
    int result = sqlite3_step(transaction->statement);
    check(transaction, result);
    return result == SQLITE_ROW;
}

static Str column_bytes(Transaction *transaction, int column) {
    Str bytes = {sqlite3_column_blob(transaction->statement, column), 0};
    bytes.length = (size_t)sqlite3_column_bytes(transaction->statement, column);
    return (Str){str_copy(transaction->arena, bytes), bytes.length};
}

static int64_t single_integer(Transaction *transaction, const char *sql) {
    prepare(transaction, sql, STR(""));
    int64_t value = step(transaction) ? sqlite3_column_int64(transaction->statement, 0) : 0;
    sqlite3_reset(transaction->statement);
    return value;
}

static void open_file(Transaction *transaction) {
    SaveFile *file = transaction->file;
    if (file->database)
        return;
    /* The prefix keeps a path from being read as one of SQLite's special names. */
    const char *name =
        !file->path ? ":memory:"
                    : str_format(transaction->arena, "%s%s", path_root_length(file->path) ? "" : "./", file->path);
    const char *folder = path_folder(transaction->arena, name);
    if (*folder && host_kind(file->host, transaction->arena, folder) != FILE_FOLDER)
        transaction->problem = str_format(transaction->arena, "cannot use `%s`: there is no such folder", file->path);
    else
        check(transaction, sqlite3_open(name, &file->database));
    if (transaction->problem)
        saves_close(file);
    else
        sqlite3_busy_timeout(file->database, BUSY_MILLISECONDS);
}

/* False if the database is still empty. */
static bool begin(Transaction *transaction, const char *how) {
    open_file(transaction);
    execute(transaction, how);
    int64_t application = single_integer(transaction, "PRAGMA application_id");
    int64_t version = single_integer(transaction, "PRAGMA user_version");
    if (!application && !single_integer(transaction, "SELECT count(*) FROM sqlite_master"))
        return false;
    const char *name = file_name(transaction->file);
    if (application != APPLICATION_ID)
        transaction->problem = str_format(transaction->arena, "`%s` is a database, but not one of saves", name);
    else if (version > SAVES_FORMAT_VERSION)
        transaction->problem =
            str_format(transaction->arena, "`%s` has format version %lld, and this codexc reads up to %d: upgrade it",
                       name, (long long)version, SAVES_FORMAT_VERSION);
    return true;
}

static const char *finish(Transaction *transaction) {
    sqlite3_finalize(transaction->statement);
    execute(transaction, "COMMIT");
    if (transaction->problem && transaction->file->database)
        sqlite3_exec(transaction->file->database, "ROLLBACK", NULL, NULL, NULL);
    return transaction->problem;
}

const char *saves_write(Arena *arena, SaveFile *file, Str slot, const Save *save) {
    Transaction transaction = {.arena = arena, .file = file};
    if (!begin(&transaction, "BEGIN IMMEDIATE"))
        execute(&transaction, str_format(arena, SCHEMA, APPLICATION_ID, SAVES_FORMAT_VERSION));
    prepare(&transaction, "INSERT OR REPLACE INTO saves VALUES (?, datetime('now'), ?, ?, ?, ?)", slot);
    bind_integer(&transaction, 2, save->seed);
    bind_integer(&transaction, 3, save->agent);
    bind_integer(&transaction, 4, save->player);
    if (!transaction.problem)
        check(&transaction,
              sqlite3_bind_blob64(transaction.statement, 5, save->snapshot.data, save->snapshot.length, SQLITE_STATIC));
    step(&transaction);
    prepare(&transaction, "DELETE FROM names WHERE slot = ?", slot);
    step(&transaction);
    prepare(&transaction, "INSERT INTO names VALUES (?, ?, ?)", slot);
    FOR_EACH (const SavedName, name, save->names) {
        bind_text(&transaction, 2, name->name);
        bind_integer(&transaction, 3, name->object);
        step(&transaction);
        sqlite3_reset(transaction.statement);
    }
    return finish(&transaction);
}

static bool has_been_created(Arena *arena, const SaveFile *file) {
    return file->path ? host_kind(file->host, arena, file->path) != FILE_MISSING : file->database != NULL;
}

PathList saves_list(Arena *arena, SaveFile *file, uint32_t most) {
    Transaction transaction = {.arena = arena, .file = file};
    PathList slots = {0};
    if (!has_been_created(arena, file))
        return slots;
    begin(&transaction, "BEGIN");
    prepare(&transaction, "SELECT slot FROM saves ORDER BY slot", STR(""));
    while (slots.count < most && step(&transaction))
        VEC_PUSH(arena, &slots, column_bytes(&transaction, 0).data);
    finish(&transaction);
    return slots;
}

static const char *no_such_slot(Arena *arena, SaveFile *file, Str slot) {
    Buf message = {.arena = arena};
    PathList slots = saves_list(arena, file, MOST_MENTIONED + 1);
    buf_printf(&message, "there is no save `%.*s`", STR_ARG(slot));
    if (file->path)
        buf_printf(&message, " in `%s`", file->path);
    for (uint32_t i = 0; i < MIN(slots.count, MOST_MENTIONED); i++)
        buf_printf(&message, "%s`%s`", i ? ", " : "; the saves are ", slots.items[i]);
    buf_puts(&message, slots.count > MOST_MENTIONED ? " and more" : "");
    return buf_str(&message).data;
}

static bool read_rows(Transaction *transaction, Str slot, Save *save) {
    prepare(transaction, "SELECT snapshot, seed, agent, player FROM saves WHERE slot = ?", slot);
    if (!step(transaction))
        return false;
    *save = (Save){.snapshot = column_bytes(transaction, 0),
                   .seed = sqlite3_column_int64(transaction->statement, 1),
                   .agent = sqlite3_column_int64(transaction->statement, 2),
                   .player = sqlite3_column_int64(transaction->statement, 3)};
    prepare(transaction, "SELECT name, object FROM names WHERE slot = ? ORDER BY rowid", slot);
    while (step(transaction))
        VEC_PUSH(transaction->arena, &save->names,
                 (SavedName){column_bytes(transaction, 0), sqlite3_column_int64(transaction->statement, 1)});
    return true;
}

const char *saves_read(Arena *arena, SaveFile *file, Str slot, Save *save) {
    Transaction transaction = {.arena = arena, .file = file};
    if (!has_been_created(arena, file))
        return no_such_slot(arena, file, slot);
    bool found = begin(&transaction, "BEGIN") && read_rows(&transaction, slot, save);
    const char *problem = finish(&transaction);
    return problem || found ? problem : no_such_slot(arena, file, slot);
}

void saves_close(SaveFile *file) {
    sqlite3_close(file->database);
    file->database = NULL;
}
