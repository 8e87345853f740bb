/* What holds of a script's global variables wherever it is, and so what can fail. */
#ifndef LINT_SCRIPTS_MODEL_GLOBALS_H
#define LINT_SCRIPTS_MODEL_GLOBALS_H

#include "ir/module.h"

typedef struct GlobalFacts {
    Type held; /* all that the script stores in it */
    /* A counter that only rises, and is only compared with literals, acts alike at every value from `ceiling` up. One
     * that only falls has a `floor`. Otherwise they are infinite. */
    double floor, ceiling;
} GlobalFacts;

/* By global. */
const GlobalFacts *globals_analyse(Arena *arena, const Module *module);

static inline bool variable_is_global(const Variable *variable) {
    return variable->storage != STORAGE_LOCAL;
}

/* The node's type, given what the globals hold. */
Type globals_type_of(const GlobalFacts *facts, const Node *node);

/* False only if the node cannot raise a run-time error, where the globals of the set `assigned` have values. */
bool globals_can_fail(const GlobalFacts *facts, const uint64_t *assigned, const Node *node);

#endif
