#include "ir/eval.h"

#include "ir/operands.h"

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
    case ANY_LITERAL:
    case ANY_LOGIC:
    case ANY_COMPOSITE:
    case ANY_OTHER_VALUE:
    case ANY_STATEMENT:
    case ANY_PART:
    case ANY_EXIT:
    case ANY_WORLD_OP: break;
    }
    return false;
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

static bool is_boolean(const Node *node) {
    return node->type == TYPE_BOOLEAN;
}

static bool evaluate_binary(const Node *node, const Environment *environment, double *result) {
    double a, b;
    /* Equality converts nothing, and here a boolean cannot be told from a number. */
    if ((node->op == IR_EQUAL || node->op == IR_UNEQUAL) && is_boolean(left_of(node)) != is_boolean(right_of(node)))
        return false;
    return ir_evaluate(left_of(node), environment, &a) && ir_evaluate(right_of(node), environment, &b) &&
           apply(node->op, a, b, result);
}

static bool evaluate_unary(const Node *node, const Environment *environment, double *result) {
    if (!ir_evaluate(operand_of(node), environment, result))
        return false;
    if (node->op == IR_NEGATE)
        *result = -*result;
    else if (node->op == IR_OR_ZERO)
        *result = isnan(*result) ? 0 : *result;
    else
        *result = (*result != 0) == (node->op == IR_CONDITION);
    return true;
}

bool ir_evaluate(const Node *node, const Environment *environment, double *result) {
    if (node->op == IR_CONDITION)
        return evaluate_unary(node, environment, result);
    switch (node->op) {
    case IR_BOOLEAN: *result = node->index; return true;
    case IR_NUMBER: *result = node->number; return true;
    case IR_LOAD: {
        const double *cell = cell_of(node->variable, environment);
        *result = cell ? *cell : 0;
        return cell != NULL;
    }
    case IR_NOT:
    case IR_NEGATE:
    case IR_OR_ZERO: return evaluate_unary(node, environment, result);
    case IR_AND:
    case IR_OR: return evaluate_junction(node, environment, result);
    case ANY_ARITHMETIC:
    case ANY_COMPARISON: return evaluate_binary(node, environment, result);
    case IR_NULL:
    case IR_STRING:
    case IR_CALL:
    case IR_UTILITY:
    case IR_FAIL:
    case IR_SUBJECT:
    case IR_NAMED:
    case ANY_COMPOSITE:
    case ANY_STATEMENT:
    case ANY_PART:
    case ANY_EXIT:
    case ANY_WORLD_OP: break;
    }
    return false;
}

bool ir_is_constant(const Node *node) {
    double value;
    return node->op == IR_NULL || node->op == IR_STRING || ir_evaluate(node, &(Environment){0}, &value);
}

bool ir_execute(const Node *statement, const Environment *environment) {
    double value;
    if (statement->op != IR_STORE && statement->op != IR_UPDATE)
        return false;
    double *cell = cell_of(statement->variable, environment);
    if (!cell || !ir_evaluate(operand_of(statement), environment, &value))
        return false;
    if (statement->op == IR_UPDATE)
        return apply((Op)statement->index, *cell, value, cell);
    *cell = value;
    return true;
}
