#include "backends/ops/condition.h"

#include "support/number.h"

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

static bool add_comparison(Buf *out, const Node *node, const char *sign) {
    if (node->operands[0]->op != IR_LOAD || node->operands[1]->op != IR_NUMBER || !add_test(out, node->operands[0]))
        return false;
    buf_printf(out, " %s ", sign);
    return add_test(out, node->operands[1]);
}

static bool add_test(Buf *out, const Node *node) {
    char digits[NUMBER_TEXT_SIZE];
    switch (node->op) {
    case IR_BOOLEAN: buf_puts(out, node->index ? "1" : "0"); return true;
    case IR_NUMBER: buf_add(out, number_format(digits, node->number)); return !strpbrk(digits, "eNI");
    case IR_LOAD: buf_add(out, name_str(node->variable->name)); return node->variable->storage == STORAGE_GLOBAL;
    case IR_NOT: buf_putc(out, '!'); return add_operand(out, node->operands[0]);
    case IR_AND:
    case IR_OR: return add_junction(out, node);
    case IR_EQUAL: return add_comparison(out, node, "==");
    case IR_UNEQUAL: return add_comparison(out, node, "!=");
    case IR_LESS: return add_comparison(out, node, "<");
    case IR_AT_MOST: return add_comparison(out, node, "<=");
    case IR_GREATER: return add_comparison(out, node, ">");
    case IR_AT_LEAST: return add_comparison(out, node, ">=");
    default: return false;
    }
}

bool ops_add_condition(Buf *out, const Node *condition) {
    if (!condition->text.length)
        return add_test(out, condition->operands[0]);
    buf_add(out, condition->text);
    return true;
}
