/* The evaluator of pure code over numbers and booleans: for folding constants, checking a circuit's assertions and
 * replaying routes. A boolean is 0 or 1. Strings, containers and worlds are the VM's. */
#ifndef IR_EVAL_H
#define IR_EVAL_H

#include "ir/code.h"

/* The values of variables, by their `index`. NULL where there are none. */
typedef struct Environment {
    double *globals, *locals;
} Environment;

/* False if the node needs what the evaluator lacks, or would fail. A result's type is the node's. */
bool ir_evaluate(const Node *node, const Environment *environment, double *result);

/* Whether it is a literal, or can be evaluated without any variable. */
bool ir_is_constant(const Node *node);

/* Runs a STORE or an UPDATE, likewise. */
bool ir_execute(const Node *statement, const Environment *environment);

#endif
