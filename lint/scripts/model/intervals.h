/* Interval analysis: bounds on a few counters, found without following any route.
 *
 * A search has to carry every variable that decides the way to a guard, such as the counters of the endings that are
 * tested before it, and their combinations soon grow past counting. This forgets all of those, and takes every way out
 * of every fork. So it can only show that a guard never holds, but it shows that in one pass over the graph. */
#ifndef LINT_SCRIPTS_MODEL_INTERVALS_H
#define LINT_SCRIPTS_MODEL_INTERVALS_H

#include "lint/scripts/model/points.h"

/* It is empty if `least` is above `most`. A value that is no number has both bounds infinite. */
typedef struct Interval {
    double least, most;
} Interval;

enum { MOST_COUNTERS = 4 };

/* Some globals that hold only numbers, and an interval for each. */
typedef struct Counters {
    uint32_t count;
    const Variable *variables[MOST_COUNTERS];
    Interval values[MOST_COUNTERS];
} Counters;

/* Sets `values` to bounds that hold whenever the step starts. */
void intervals_at(Arena *scratch, const PointGraph *graph, uint32_t step, Counters *counters);

/* False only if the condition, which must be pure, cannot have that outcome within those bounds. */
bool intervals_allow(const Counters *counters, const Node *condition, bool outcome);

#endif
