/* What other languages and input methods lead people to type. Each language has a table of these, which is consulted
 * only where a mistake has been found, so a habit's text may well be legal elsewhere. */
#ifndef FRONTENDS_COMMON_HABITS_H
#define FRONTENDS_COMMON_HABITS_H

#include "ir/module.h"

typedef struct Habit {
    const char *typed;  /* NULL in the row that ends a table. A word matches only a whole word */
    const char *meant;  /* what the fix puts there; or NULL */
    const char *advice; /* NULL to say only what to write */
} Habit;

/* Adds the advice and the fix of the first habit whose text overlaps `place`. False if there is none. */
bool advise_on_habit(Module *module, Diagnostic *diagnostic, Span place, const Habit *habits);

#endif
