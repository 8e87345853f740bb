/* Which statements Op[] can express: the one place that decides. Op[] has constants, counters, conditions on those and
 * calls without values, and nothing else. */
#ifndef BACKENDS_OPS_EXPRESSIBLE_H
#define BACKENDS_OPS_EXPRESSIBLE_H

#include "ir/module.h"

/* Op[] has a CHOICE for every combination of a choice's conditions, so there can be only a few. */
enum { OPS_MOST_CONDITIONS = 6 };

typedef struct Inexpressible {
    Span span;
    const char *reason; /* completes "Op[] cannot express" */
} Inexpressible;

typedef VEC(Inexpressible) Inexpressibles;

/* The first obstacle in each statement of a module that has a story, and that may have errors. */
Inexpressibles ops_find_inexpressible(Arena *arena, const Module *module);

#endif
