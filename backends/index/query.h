/* Asking content.db questions. Nothing that is asked can change it, or touch another file. */
#ifndef BACKENDS_INDEX_QUERY_H
#define BACKENDS_INDEX_QUERY_H

#include "backends/index/rows.h"

typedef struct IndexQuery {
    const char *name, *subject; /* `subject` is what `?1` stands for, or NULL */
    const char *summary, *sql;
} IndexQuery;

/* Ending in a zeroed one. */
extern const IndexQuery index_questions[];

typedef struct AnswerCell {
    CellKind kind;
    Str text; /* a number as we print it; a blob in hexadecimal */
} AnswerCell;

typedef struct QueryResult {
    uint32_t width;
    VEC(AnswerCell) cells; /* row by row, the column names first */
} QueryResult;

/* Runs one statement on the file's bytes. Gives NULL, or what is wrong with the statement. */
const char *index_query(Arena *arena, Str database, const char *sql, const char *subject, QueryResult *answer);

void answer_as_table(const QueryResult *answer, Buf *out);
void answer_as_csv(const QueryResult *answer, Buf *out);
void answer_as_json(const QueryResult *answer, Buf *out);

#endif
