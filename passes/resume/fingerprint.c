#include "passes/resume/fingerprint.h"

uint64_t hash_of_literal(const Node *node) {
    if (node->op == IR_STRING)
        return hash_of_string(node_text(node));
    if (node->op == IR_NUMBER)
        return hash_of_number(node->number);
    return node->op == IR_BOOLEAN ? hash_of_boolean(node->index) : 0;
}

/* The text of a condition only repeats its test, and that of a failure is the compiler's own. */
static uint64_t hash_of_payload(const Node *node) {
    switch (ir_ops[node->op].payload) {
    case PAYLOAD_TEXT: return node->op == IR_CONDITION || node->op == IR_FAIL ? 0 : str_hash(node_text(node));
    case PAYLOAD_SYMBOL: return hash_of_name(node->symbol->name);
    case PAYLOAD_VARIABLE: return hash_of_name(node->variable->name) + (node->variable->storage == STORAGE_PERSISTENT);
    case PAYLOAD_FUNCTION: return str_hash(str_from(node->function->name));
    case PAYLOAD_BLOCK: return node->block->label ? hash_of_name(node->block->label->name) : 0;
    case PAYLOAD_INDEX: return node->index;
    case PAYLOAD_NUMBER:
    case PAYLOAD_NONE: break;
    }
    return 0;
}

/* Instructions count by their names, which outlive changes to their table. */
static uint64_t hash_of_op(Op op) {
    return str_hash(str_from(ir_ops[op].name));
}

uint64_t hash_of_node(const Node *node) {
    if (!node)
        return 0;
    uint64_t hash = hash_of_literal(node);
    if (hash)
        return hash;
    hash = hash_mix(hash_of_op(node->op), hash_of_payload(node));
    if (node->op == IR_UPDATE || node->op == IR_STORE_ELEMENT)
        hash = hash_mix(hash, node->index ? hash_of_op((Op)node->index) : 0);
    FOR_OPERANDS (operand, node)
        hash = hash_mix(hash, hash_of_node(*operand));
    return hash;
}
