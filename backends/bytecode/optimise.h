/* The optimisations, as questions that the emitter asks while it writes the code. Each has an answer that is always
 * right, and gives that one where the code is not to be optimised.
 *
 * None changes an event, an error or a save, with one exception. A save from before an edit can skip an assignment, and
 * an expression that then has two faults may report the other one. The IR is left as it is, since Op[] and resume
 * points are made from it. */
#ifndef BACKENDS_BYTECODE_OPTIMISE_H
#define BACKENDS_BYTECODE_OPTIMISE_H

#include "backends/bytecode/emitter.h"

/* Whether an exit only goes to its first operand. Outside functions, a jump to a label has nothing to abandon. */
bool is_plain_exit(const Emitter *emitter, const Node *exit);

/* Jump threading: where going to a block really leads. One that leads elsewhere gets no code. */
const Block *thread_jumps(const Emitter *emitter, const Block *block);

/* Tail duplication: whether a jump to a block should be a copy of its exit instead. For the way back to the test at the
 * top of a loop, that is loop inversion, and saves a jump each time round. */
bool should_copy_exit(const Emitter *emitter, const Block *block);

/* Constant folding: whether a node always gives one finite number, or one truth value as 0 or 1. */
bool folds_to_constant(const Emitter *emitter, const Node *node, double *value);

/* Copy elision: whether an instruction can read a variable where it is, although `later` is evaluated in between. */
bool can_read_late(const Emitter *emitter, const Variable *variable, const Node *later);

/* Whether `a + b` is known to join texts, so that a chain of them can make one string and not several. */
bool joins_text(const Emitter *emitter, const Node *node);

#endif
