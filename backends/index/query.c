#include "backends/index/query.h"

#include "support/text/number.h"

#include <math.h>
#include <sqlite3.h>

enum { ANSWER_CELL_LIMIT = 20 * 1000 * 1000 };

const IndexQuery index_questions[] = {
    {"uses", "NAME", "who declares, reads or writes this name",
     "SELECT kind, use, file, line, col FROM refs WHERE name = ?1 ORDER BY file, line, col"},
    {"sources", "TYPE", "where this item comes from",
     "SELECT 'spawn' AS how, source, via, file, line FROM spawns WHERE type = ?1 UNION ALL "
     "SELECT 'recipe', (SELECT group_concat(count || ' ' || i.name, ', ') FROM ingredients i "
     "WHERE i.type = r.type AND i.recipe = r.name), name, file, line FROM recipes r WHERE type = ?1 UNION ALL "
     "SELECT 'variant', base, axis, file, line FROM types WHERE name = ?1 AND base IS NOT NULL UNION ALL "
     "SELECT 'singleton', NULL, NULL, file, line FROM types WHERE name = ?1 AND singleton"},
    {"speakers", NULL, "how much each speaker says",
     "SELECT speaker, count(*) AS lines, sum(length(text)) AS characters FROM dialogue GROUP BY speaker "
     "ORDER BY characters DESC, speaker"},
    {"assets", NULL, "which assets the scripts need",
     "SELECT kind, name, count(*) AS uses FROM assets GROUP BY kind, name ORDER BY kind, name"},
    {"blocks", NULL, "which blocks the buildings need",
     "SELECT block, sum(count) AS count FROM blocks GROUP BY block ORDER BY count DESC, block"},
    {0},
};

static int allow_only_reading(void *context, int action, const char *first, const char *second, const char *database,
                              const char *trigger) {
    (void)context, (void)second, (void)database, (void)trigger;
    bool reads = action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_FUNCTION ||
                 action == SQLITE_RECURSIVE || (action == SQLITE_PRAGMA && sqlite3_stricmp(first, "table_info") == 0);
    /* SQLite asks for this when it declares a table-valued function, such as `json_each`. Nothing is written. */
    bool declares = action == SQLITE_UPDATE && strcmp(first, "sqlite_master") == 0;
    return reads || declares ? SQLITE_OK : SQLITE_DENY;
}

static AnswerCell read_cell(Arena *arena, sqlite3_stmt *statement, int column) {
    Buf text = {.arena = arena};
    int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL)
        return (AnswerCell){CELL_NULL, STR("")};
    if (type == SQLITE_FLOAT) {
        double number = sqlite3_column_double(statement, column);
        number_add(&text, number);
        return (AnswerCell){isfinite(number) ? CELL_REAL : CELL_TEXT, buf_str(&text)};
    }
    Str bytes = {sqlite3_column_blob(statement, column), 0};
    bytes.length = bytes.data ? (size_t)sqlite3_column_bytes(statement, column) : 0;
    if (type != SQLITE_BLOB)
        return (AnswerCell){type == SQLITE_INTEGER ? CELL_INTEGER : CELL_TEXT, {str_copy(arena, bytes), bytes.length}};
    for (size_t i = 0; i < bytes.length; i++)
        buf_printf(&text, "%02x", (unsigned char)bytes.data[i]);
    return (AnswerCell){CELL_BLOB, buf_str(&text)};
}

static const char *explain_failure(Arena *arena, sqlite3 *sqlite) {
    if (sqlite3_errcode(sqlite) == SQLITE_AUTH)
        return "the index can only be read: use SELECT";
    return str_copy(arena, str_from(sqlite3_errmsg(sqlite)));
}

static const char *read_rows(Arena *arena, sqlite3_stmt *statement, QueryResult *answer) {
    answer->width = (uint32_t)sqlite3_column_count(statement);
    for (int i = 0; i < (int)answer->width; i++)
        VEC_PUSH(arena, &answer->cells,
                 (AnswerCell){CELL_TEXT, str_from(str_copy(arena, str_from(sqlite3_column_name(statement, i))))});
    int result;
    while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
        if (answer->cells.count > ANSWER_CELL_LIMIT)
            return "the answer has more than 20,000,000 cells; add a LIMIT";
        for (int i = 0; i < (int)answer->width; i++)
            VEC_PUSH(arena, &answer->cells, read_cell(arena, statement, i));
    }
    return result == SQLITE_DONE ? NULL : explain_failure(arena, sqlite3_db_handle(statement));
}

const char *index_query(Arena *arena, Str database, const char *sql, const char *subject, QueryResult *answer) {
    sqlite3 *sqlite = NULL;
    sqlite3_stmt *statement = NULL, *second = NULL;
    sqlite3_int64 size = (sqlite3_int64)database.length;
    const char *problem, *rest;
    if (sqlite3_open(":memory:", &sqlite) != SQLITE_OK ||
        sqlite3_deserialize(sqlite, "main", (unsigned char *)database.data, size, size, SQLITE_DESERIALIZE_READONLY) !=
            SQLITE_OK ||
        sqlite3_set_authorizer(sqlite, allow_only_reading, NULL) != SQLITE_OK ||
        sqlite3_prepare_v2(sqlite, sql, -1, &statement, &rest) != SQLITE_OK) {
        problem = explain_failure(arena, sqlite);
    } else if (!statement || sqlite3_prepare_v2(sqlite, rest, -1, &second, NULL) != SQLITE_OK || second) {
        problem = "give exactly one statement";
    } else if (!sqlite3_stmt_readonly(statement) || !sqlite3_column_count(statement)) {
        problem = "the index can only be read: use SELECT";
    } else {
        sqlite3_bind_text(statement, 1, subject, -1, SQLITE_STATIC);
        problem = read_rows(arena, statement, answer);
    }
    sqlite3_finalize(statement);
    sqlite3_finalize(second);
    sqlite3_close(sqlite);
    return problem;
}
