#include "ir/types.h"

#include "ir/operands.h"
#include "support/tables/story/utilities.h"

Type type_of_sum(Type a, Type b) {
    Type joined = (a | b) & TYPE_STRING, added = (a & ~TYPE_STRING) && (b & ~TYPE_STRING) ? TYPE_NUMBER : TYPE_NONE;
    return joined | added;
}

Type type_of_node(const Node *node) {
    if (node->op == IR_LOAD)
        return node->variable->loose ? TYPE_NUMBER : node->variable->type;
    if (node->op == IR_ADD)
        return type_of_sum(left_of(node)->type, right_of(node)->type);
    if (node->op == IR_CALL)
        return node->function->result ? node->function->result : TYPE_NULL;
    return node->op == IR_UTILITY ? utilities[node->index].result : ir_ops[node->op].result;
}

Type type_after_store(const Variable *variable, Type value) {
    return variable->allowed ? value & (variable->allowed | TYPE_NULL) : value;
}

Type type_after_assignment(const Node *assignment) {
    const Variable *variable = assignment->variable;
    Type value = operand_of(assignment)->type;
    /* An unassigned variable is updated as if it held 0. */
    if (assignment->op == IR_UPDATE)
        value = assignment->index == IR_ADD ? type_of_sum(variable->type | TYPE_NUMBER, value) : TYPE_NUMBER;
    return type_after_store(variable, value);
}

Type type_returned(const Node *exit) {
    return operand_of(exit) ? operand_of(exit)->type : TYPE_NULL;
}
