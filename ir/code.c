#include "ir/code.h"

const OpInfo ir_ops[IR_OP_COUNT] = {
#define INSTRUCTION(id, name, class, payload, result, operands)                                                        \
    {name, operands, CLASS_##class, PAYLOAD_##payload, result},
#include "ir/instructions.def"
#undef INSTRUCTION
};

void node_walk(const Node *node, NodeVisitor *visit, void *context) {
    if (!node)
        return;
    visit(context, node);
    FOR_OPERANDS (operand, node)
        node_walk(*operand, visit, context);
}

void function_walk(const Function *function, NodeVisitor *visit, void *context) {
    FOR_BLOCKS (block, function) {
        FOR_STATEMENTS (statement, *block)
            node_walk(*statement, visit, context);
        node_walk((*block)->exit, visit, context);
    }
}

bool node_is_pure(const Node *node) {
    if (ir_ops[node->op].op_class == CLASS_EFFECT)
        return false;
    FOR_OPERANDS (operand, node)
        if (*operand && !node_is_pure(*operand))
            return false;
    return true;
}
