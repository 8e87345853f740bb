/* The control-flow graph of a script with its subroutines inlined. A point is a step of the script under one chain of
 * open calls, so a return leads only to where its own call was made.
 *
 * A call of a function is not opened up, nor is a call of a label that is recursive, computed, or one too many. Its
 * point is opaque: all that can happen inside the call is taken to happen there. */
#ifndef LINT_SCRIPTS_MODEL_POINTS_H
#define LINT_SCRIPTS_MODEL_POINTS_H

#include "lint/scripts/model/globals.h"
#include "lint/scripts/model/steps.h"

/* What can happen inside an opaque call. */
typedef struct CallSummary {
    uint64_t *runs;  /* a set of functions. With the script in it, any code at all can run */
    uint64_t *reads; /* a set of globals */
    bool draws, can_end, can_speak, sets_persistent;
    NumberList jumps; /* the steps of the labels that it can leave for */
} CallSummary;

typedef struct ScriptPoint {
    uint32_t step, context;
    uint32_t depth;            /* the number of open calls */
    uint32_t inner;            /* the context that its call opens, if that is inlined */
    const CallSummary *opaque; /* or NULL */
    NumberList next, before;   /* a branch has the point of its `then` first */
    NumberList deciders;       /* the points on which it is control dependent */
    uint32_t rank;             /* its place in an order that finishes each loop before what follows it */
    bool can_end, can_fail;
    bool closes_loop;     /* every cycle has such a point */
    bool leaves_progress; /* a reader can stop here, and leave persistent variables changed */
} ScriptPoint;

/* The first point is where the script starts. */
typedef struct PointGraph {
    const ScriptSteps *steps;
    const GlobalFacts *globals;
    size_t words; /* in a set of globals */
    VEC(ScriptPoint) points;
    Map numbers; /* by context and step */
    uint32_t *by_rank;
} PointGraph;

PointGraph points_build(Arena *arena, const ScriptSteps *steps);

/* The context 0 has no open call. */
static inline uint32_t point_at(const PointGraph *graph, uint32_t context, uint32_t step) {
    return map_get_index(&graph->numbers, key_of_pair(context, step));
}

static inline const ScriptStep *point_step(const PointGraph *graph, const ScriptPoint *point) {
    return &graph->steps->all.items[point->step];
}

static inline const ScriptPoint *point_numbered(const PointGraph *graph, uint32_t number) {
    return &graph->points.items[number];
}

/* Whether the step can run at the point, or inside its call. */
bool point_holds(const PointGraph *graph, const ScriptPoint *point, uint32_t step);

/* Marks all that the marked points lead to, or with `backwards` all that lead to them. */
void points_spread(Arena *scratch, const PointGraph *graph, bool *marks, bool backwards);

/* dependence.c: the first sets `rank` and `closes_loop`, and the second, which needs `can_fail` too, `deciders`. */
void points_rank(Arena *arena, PointGraph *graph);
void points_find_deciders(Arena *arena, PointGraph *graph);

#endif
