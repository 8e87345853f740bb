#include "backends/ops/condition.h"

#include "ir/operands.h"

static void add_test(Buf *out, const Node *node);

static void add_operand(Buf *out, const Node *node) {
    bool bracketed = node->count > 1;
    buf_puts(out, bracketed ? "(" : "");
    add_test(out, node);
    buf_puts(out, bracketed ? ")" : "");
}

static void add_junction(Buf *out, const Node *node) {
    if (!node->count)
        buf_puts(out, node->op == IR_AND ? "1" : "0");
    for (uint32_t i = 0; i < node->count; i++) {
        buf_puts(out, i == 0 ? "" : node->op == IR_AND ? " && " : " || ");
        add_operand(out, node->operands[i]);
    }
}

static void add_test(Buf *out, const Node *node) {
    if (node->op == IR_LOAD) {
        buf_add(out, name_str(node->variable->name));
    } else if (node->op == IR_NOT) {
        buf_putc(out, '!');
        add_operand(out, operand_of(node));
    } else {
        add_junction(out, node);
    }
}

void ops_add_condition(Buf *out, const Node *condition) {
    if (node_text(condition).length)
        buf_add(out, node_text(condition));
    else
        add_test(out, condition_test(condition));
}
