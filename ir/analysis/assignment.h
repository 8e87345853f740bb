/* Definite assignment: which variables surely have a value at a point of a story, whatever way led there.
 *
 * It is a forward dataflow analysis whose join is intersection. A fact holds only the few variables that were assigned
 * last, which are those that a loop works with, so its size does not depend on the story's. */
#ifndef IR_ANALYSIS_ASSIGNMENT_H
#define IR_ANALYSIS_ASSIGNMENT_H

#include "ir/analysis/dataflow.h"

enum { ASSIGNED_MOST = 7 };

/* A zeroed one knows of none. */
typedef struct Assigned {
    uint32_t count, variables[ASSIGNED_MOST]; /* the latest last */
} Assigned;

/* Solves the analysis, in the arena. */
Dataflow assignment_analyse(Arena *arena, const Module *module);

Assigned assigned_at_start(const Dataflow *analysis, const Block *block);

/* Moves a fact past a statement. */
void assigned_step(Assigned *fact, const Node *statement);

bool assigned_has(const Assigned *fact, const Variable *variable);

#endif
