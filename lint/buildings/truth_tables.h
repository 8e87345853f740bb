/* A truth table judged against itself: rows that contradict or repeat others, and combinations that have none. No
 * combinations are listed, so a table may be wide. */
#ifndef LINT_BUILDINGS_TRUTH_TABLES_H
#define LINT_BUILDINGS_TRUTH_TABLES_H

#include "ir/declarations/circuit.h"

enum {
    TRUTH_TABLE_SIDE_LIMIT = 1 << 16, /* rows, and inputs */
    TRUTH_TABLE_CELL_LIMIT = 1 << 21, /* rows times inputs */
};

/* False if the table has an error. */
bool lint_truth_table(Module *module, const Assertion *table);

#endif
