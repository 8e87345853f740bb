/* The rows that one unit contributes to content.db. They are gathered in memory, on any thread, and outlive the module.
 */
#ifndef BACKENDS_INDEX_ROWS_H
#define BACKENDS_INDEX_ROWS_H

#include "ir/module.h"

typedef enum IndexTable {
#define INDEX_TABLE(id, name, columns) INDEX_##id,
#include "backends/index/tables.def"
#undef INDEX_TABLE
    INDEX_TABLE_COUNT
} IndexTable;

/* A row is its table's number, then each cell as its kind and its value, then CELL_END; see support/wire.h. */
typedef enum CellKind { CELL_END, CELL_NULL, CELL_INTEGER, CELL_REAL, CELL_TEXT, CELL_BLOB } CellKind;

/* Appends a row. Each letter of `cells` takes an argument and fills a column:
 *
 *     s  const char *, or NULL     n  Name, or NULL     t  Str     b  Str, as a blob
 *     u  unsigned                  h  uint64_t          d  double; NaN is NULL
 *     L  const Module * and Span, filling two columns: file and line     C  the same and a third: col */
void index_row(Buf *rows, IndexTable table, const char *cells, ...);

/* All that can be read from a module's IR. Its arena is used for scratch. */
void index_module(Module *module, Buf *rows);

/* The parts of that, in world.c and story.c. */
void index_world(Module *module, Buf *rows);
void index_story(Module *module, Buf *rows);

#endif
