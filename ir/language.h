/* The languages, and all that shared code may know of their differences. */
#ifndef IR_LANGUAGE_H
#define IR_LANGUAGE_H

#include "ir/diag/diag.h"
#include "support/text/nearest.h"

/* One row for each language. Shared code reads the row, and never asks which language it is. */
typedef struct Language {
    const char *name;
    const NearestRule *suggestions;
    bool last_duplicate_wins; /* which of two declarations of one name is used */

    /* What the shared lints report. NO_CODE turns one off. */
    DiagCode unreachable, fallthrough;
} Language;

#endif
