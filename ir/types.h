/* The typing rules. A node's type is a promise: if evaluating it gives a value, that value has one of these types. The
 * pass in passes/types.c applies the rules, the verifier checks them, and the bytecode back end relies on them. */
#ifndef IR_TYPES_H
#define IR_TYPES_H

#include "ir/code.h"

/* The narrowest type that a node can have, given those of its operands and of what it names. */
Type type_of_node(const Node *node);

/* That of `a + b`, which joins texts if either is one. */
Type type_of_sum(Type a, Type b);

/* What a variable can hold after being given a value of a type. One with an annotation refuses the rest at run time. */
Type type_after_store(const Variable *variable, Type value);

/* The same for a STORE or an UPDATE. */
Type type_after_assignment(const Node *assignment);

/* What a RETURN gives. */
Type type_returned(const Node *exit);

static inline bool type_is_within(Type type, Type whole) {
    return !(type & ~whole);
}

static inline bool type_is_single(Type type) {
    return type && !(type & (type - 1));
}

#endif
