/* Asking content.db questions. Nothing that is asked can change it, or touch another file. */
#ifndef BACKENDS_INDEX_QUERY_H
#define BACKENDS_INDEX_QUERY_H

#include "backends/index/rows.h"

typedef struct Question {
    const char *name, *subject; /* `subject` is what `?1` stands for, or NULL */
    const char *summary, *sql;
} Question;

/* Ending in a zeroed one. */
extern const Question index_questions[];

typedef struct AnswerCell {
    CellKind kind;
    Str text; /* a number as we print it; a blob in hexadecimal */
} AnswerCell;

typedef struct Answer {
    uint32_t width;
    VEC(AnswerCell) cells; /* row by row, the column names first */
} Answer;

/* Runs one statement on the file's bytes. Gives NULL, or what is wrong with the statement. */
const char *index_query(Arena *arena, Str database, const char *sql, const char *subject, Answer *answer);

void answer_as_table(const Answer *answer, Buf *out);
void answer_as_csv(const Answer *answer, Buf *out);
void answer_as_json(const Answer *answer, Buf *out);

#endif
