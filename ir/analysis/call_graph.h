/* Which functions call which. */
#ifndef IR_ANALYSIS_CALL_GRAPH_H
#define IR_ANALYSIS_CALL_GRAPH_H

#include "ir/module.h"

typedef VEC(const Function *) FunctionList;

typedef struct CallGraph {
    Arena *arena;
    const Module *module;
    FunctionList *callees, *callers; /* by function; one for each call, so with repeats */
} CallGraph;

CallGraph call_graph_of(Arena *arena, const Module *module);

/* By function: whether it, or any that it calls however indirectly, has a node that `test` accepts. It is false for a
 * story's script, which cannot be called. */
const bool *call_graph_reaching(const CallGraph *graph, bool (*test)(const Node *node));

/* All the functions, each after those that it calls, except where they call each other in a circle. */
FunctionList call_graph_callees_first(const CallGraph *graph);

#endif
