/* The part of the main story that a formula describes: the whole, or an excerpt with only the pools that bear on one.
 *
 * An excerpt keeps the pools that write what its last pool reads, where those are few, and the ways in which a route
 * can go from one of them to the next. What the other pools do is not known, so on entering a pool each flag or group
 * that they may have written is loose: it can be anything. Model checkers call this localisation abstraction. */
#ifndef LINT_ROUTES_SAT_COURSE_H
#define LINT_ROUTES_SAT_COURSE_H

#include "lint/routes/prover.h"

typedef struct CourseStop {
    const Passage *passage; /* NULL at the start of an excerpt */
    VEC(uint32_t) next;     /* later stops */
    StateList loose;        /* flags, and the first members of groups */
} CourseStop;

typedef struct RouteCourse {
    VEC(CourseStop) stops; /* every route starts at the first */
    const StoryPool *only; /* the last pool of an excerpt, which alone is asked about; NULL for the whole */
    StateList touched;     /* the flags and groups, likewise, that its pools read or write; perhaps twice */
    uint32_t modules;      /* how many its pools have */
} RouteCourse;

RouteCourse course_of_story(Prover *prover, Arena *arena);
RouteCourse course_to_pool(Prover *prover, Arena *arena, const StoryPool *pool);

#endif
