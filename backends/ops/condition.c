#include "backends/ops/condition.h"

static bool add_test(Buf *out, const Node *node);

static bool add_operand(Buf *out, const Node *node) {
    bool bracketed = node->count > 1;
    buf_puts(out, bracketed ? "(" : "");
    bool readable = add_test(out, node);
    buf_puts(out, bracketed ? ")" : "");
    return readable;
}

static bool add_junction(Buf *out, const Node *node) {
    if (!node->count)
        buf_puts(out, node->op == IR_AND ? "1" : "0");
    for (uint32_t i = 0; i < node->count; i++) {
        buf_puts(out, i == 0 ? "" : node->op == IR_AND ? " && " : " || ");
        if (!add_operand(out, node->operands[i]))
            return false;
    }
    return true;
}

static bool add_test(Buf *out, const Node *node) {
    switch (node->op) {
    case IR_BOOLEAN: buf_puts(out, node->index ? "1" : "0"); return true;
    case IR_LOAD: buf_add(out, name_str(node->variable->name)); return node->variable->storage == STORAGE_GLOBAL;
    case IR_NOT: buf_putc(out, '!'); return add_operand(out, node->operands[0]);
    case IR_AND:
    case IR_OR: return add_junction(out, node);
    default: return false;
    }
}

bool ops_add_condition(Buf *out, const Node *condition) {
    if (!condition->text.length)
        return add_test(out, condition->operands[0]);
    buf_add(out, condition->text);
    return true;
}
