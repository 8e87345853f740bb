/* A table of lines on standard output. */
#ifndef TOOLS_LINES_PRINT_H
#define TOOLS_LINES_PRINT_H

#include "support/buf.h"

/* At a terminal it leaves out the mark and the carriage returns, which would be shown as stand-ins. */
void print_line_table(Buf *csv);

#endif
