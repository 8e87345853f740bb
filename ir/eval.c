#include "ir/eval.h"

#include <math.h>

static double *cell_of(const Variable *variable, const Environment *environment) {
    double *cells = variable->storage == STORAGE_LOCAL ? environment->locals : environment->globals;
    return cells ? &cells[variable->index] : NULL;
}

static bool apply(Op op, double a, double b, double *result) {
    switch (op) {
    case IR_ADD: *result = a + b; return true;
    case IR_SUBTRACT: *result = a - b; return true;
    case IR_MULTIPLY: *result = a * b; return true;
    case IR_DIVIDE: *result = b != 0 ? a / b : 0; return b != 0;
    case IR_REMAINDER: *result = fmod(a, b); return true;
    case IR_EQUAL: *result = a == b; return true;
    case IR_UNEQUAL: *result = a != b; return true;
    case IR_DIFFERS: *result = islessgreater(a, b); return true;
    case IR_LESS: *result = a < b; return true;
    case IR_AT_MOST: *result = a <= b; return true;
    case IR_GREATER: *result = a > b; return true;
    case IR_AT_LEAST: *result = a >= b; return true;
    default: return false;
    }
}

static bool evaluate_junction(const Node *node, const Environment *environment, double *result) {
    bool decisive = node->op == IR_OR;
    FOR_OPERANDS (operand, node) {
        if (!ir_evaluate(*operand, environment, result))
            return false;
        if ((*result != 0) == decisive) {
            *result = decisive;
            return true;
        }
    }
    *result = !decisive;
    return true;
}

static bool evaluate_binary(const Node *node, const Environment *environment, double *result) {
    double a, b;
    if (node->count != 2 || !node->operands[0] || !node->operands[1])
        return false;
    /* Equality converts nothing, and here a boolean cannot be told from a number. */
    if ((node->op == IR_EQUAL || node->op == IR_UNEQUAL) && node->operands[0]->type != node->operands[1]->type)
        return false;
    return ir_evaluate(node->operands[0], environment, &a) && ir_evaluate(node->operands[1], environment, &b) &&
           apply(node->op, a, b, result);
}

bool ir_evaluate(const Node *node, const Environment *environment, double *result) {
    switch (node->op) {
    case IR_BOOLEAN: *result = node->index; return true;
    case IR_NUMBER: *result = node->number; return true;
    case IR_LOAD: {
        const double *cell = cell_of(node->variable, environment);
        *result = cell ? *cell : 0;
        return cell != NULL;
    }
    case IR_CONDITION:
    case IR_NOT:
    case IR_NEGATE:
    case IR_OR_ZERO:
        if (!ir_evaluate(node->operands[0], environment, result))
            return false;
        if (node->op == IR_NEGATE)
            *result = -*result;
        else if (node->op == IR_OR_ZERO)
            *result = isnan(*result) ? 0 : *result;
        else
            *result = (*result != 0) == (node->op == IR_CONDITION);
        return true;
    case IR_AND:
    case IR_OR: return evaluate_junction(node, environment, result);
    default: return evaluate_binary(node, environment, result);
    }
}

bool ir_execute(const Node *statement, const Environment *environment) {
    double value;
    if (statement->op != IR_STORE && statement->op != IR_UPDATE)
        return false;
    double *cell = cell_of(statement->variable, environment);
    if (!cell || !ir_evaluate(statement->operands[0], environment, &value))
        return false;
    if (statement->op == IR_UPDATE)
        return apply((Op)statement->index, *cell, value, cell);
    *cell = value;
    return true;
}
