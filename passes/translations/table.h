/* A table of lines as a CSV file, in any of the forms in which spreadsheets save it. docs/stories/translating.md has
 * the format. */
#ifndef PASSES_TRANSLATIONS_TABLE_H
#define PASSES_TRANSLATIONS_TABLE_H

#include "ir/declarations/story.h"
#include "ir/module.h"
#include "support/notations/csv.h"

typedef enum LineColumn {
    LINE_COLUMN_ID,
    LINE_COLUMN_SPEAKER,
    LINE_COLUMN_SOURCE,
    LINE_COLUMN_TEXT,
    LINE_COLUMN_STATUS,
    LINE_COLUMN_VOICE,
    LINE_COLUMN_FILE,
    LINE_COLUMN_LINE,
} LineColumn;

enum { LINE_COLUMN_COUNT = LINE_COLUMN_LINE + 1, LINE_TABLE_MOST_COLUMNS = 1024 };

extern const char *const line_column_names[LINE_COLUMN_COUNT];

/* The values of `status` that mean something to us. */
#define ROW_TO_REVIEW "review"
#define ROW_OBSOLETE "obsolete"

typedef struct LineRow {
    Str *cells; /* without the `'` that keeps one from being a formula; perhaps more or fewer than the heading's */
    uint32_t count;
    Span span; /* the line on which it starts */
} LineRow;

typedef struct LineTable {
    const Source *source; /* NULL for a new one */
    char separator;
    LineRow heading;
    uint32_t columns[LINE_COLUMN_COUNT]; /* where each stands, or NO_INDEX */
    uint32_t width;                      /* of the longest row */
    VEC(LineRow) rows;                   /* without the blank ones */
    Interner ids;
    VEC(uint32_t) row_of_id; /* by the id's number in `ids` */
} LineTable;

/* One with no columns and no rows. */
LineTable line_table_new(void);

/* Reads a file into the module. False if it cannot be used: after an error, or after W_NOT_A_TABLE. */
bool line_table_read(Module *module, const TableFile *file, LineTable *table);

/* Empty where the table or the row lacks the column. */
static inline Str line_table_cell(const LineTable *table, const LineRow *row, LineColumn column) {
    return table->columns[column] < row->count ? row->cells[table->columns[column]] : STR("");
}

Str line_table_id(const LineTable *table, const LineRow *row);
bool line_table_has_status(const LineTable *table, const LineRow *row, const char *status);

/* Whether the row says that it translates something other than this text. */
bool line_table_is_stale(const LineTable *table, const LineRow *row, Str source);

/* NULL if no row has that id. */
const LineRow *line_table_find(const LineTable *table, Str id);

/* Adds a row with its line end. The caller starts a file with CSV_BYTE_ORDER_MARK. */
void line_table_add_row(Buf *out, char separator, const Str *cells, uint32_t count);

#endif
