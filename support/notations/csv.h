/* Fields of a CSV file. The caller writes the commas and line ends. */
#ifndef SUPPORT_NOTATIONS_CSV_H
#define SUPPORT_NOTATIONS_CSV_H

#include "support/buf.h"

/* Excel reads a file that does not start with this in the system's old encoding. */
#define CSV_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Quoted where it must be. Text that a spreadsheet would run as a formula gets a `'` in front. */
void csv_add_text(Buf *out, Str text);

#endif
