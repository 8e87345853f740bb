#include "ir/verify.h"

#include "ir/operands.h"
#include "ir/types.h"
#include "support/tables/story/utilities.h"

/* A FAIL never gives its value, so it can stand for any. */
static bool is_value(const Node *node, Type wanted) {
    return node->op == IR_FAIL || (node->type && type_is_within(node->type, wanted));
}

static bool fits(const Node *node, char letter) {
    switch (letter) {
    case 'v': return is_value(node, TYPE_ANY | TYPE_ENTITY);
    case 'n': return is_value(node, TYPE_NUMBER);
    case 'b': return is_value(node, TYPE_BOOLEAN);
    case 'e': return is_value(node, TYPE_ENTITY);
    case 's': return node->op == IR_REF;
    case 't': return node->op == IR_TARGET;
    case 'j': return node->op == IR_TARGET || is_value(node, TYPE_ANY);
    case 'f': return node->op == IR_FIELD;
    case 'c': return node->op == IR_CONDITION;
    case 'o': return node->op == IR_OPTION;
    case 'm': return node->op == IR_MATCH;
    case 'a': return node->op == IR_AXIS;
    case 'k': return node->op == IR_CANDIDATE;
    default: return false;
    }
}

static bool operands_fit(const Node *node) {
    const char *pattern = ir_ops[node->op].operands;
    FOR_OPERANDS (operand, node) {
        if (!*pattern || (*operand ? !fits(*operand, *pattern) : pattern[1] != '?'))
            return false;
        if (pattern[1] != '*')
            pattern += pattern[1] == '?' ? 2 : 1;
    }
    return !*pattern || pattern[1] == '*';
}

static const char *check_payload(const Function *function, const Node *node) {
    const Variable *variable = node->variable;
    switch (ir_ops[node->op].payload) {
    case PAYLOAD_SYMBOL: return node->symbol ? NULL : "has no symbol";
    case PAYLOAD_BLOCK: return node->block && node->block->function ? NULL : "names a block that was never placed";
    case PAYLOAD_FUNCTION:
        if (!node->function)
            return "has no function";
        return node->op == IR_CALL && node->count != node->function->parameter_count ? "has the wrong arity" : NULL;
    case PAYLOAD_VARIABLE:
        if (!variable)
            return "has no variable";
        if (variable->storage == STORAGE_LOCAL &&
            (variable->index >= function->locals.count || function->locals.items[variable->index] != variable))
            return "names another function's local";
        return NULL;
    case PAYLOAD_NONE:
    case PAYLOAD_NUMBER:
    case PAYLOAD_TEXT:
    case PAYLOAD_INDEX: break;
    }
    return NULL;
}

typedef struct Verifier {
    const Function *function;
    const Node *culprit;
    const char *fault;
} Verifier;

static const char *check_types(const Function *function, const Node *node) {
    if (!type_is_within(node->type, ir_ops[node->op].result))
        return "has a type that it cannot give";
    if (!type_is_within(type_of_node(node), node->type))
        return "has a narrower type than its operands allow";
    if ((node->op == IR_STORE || node->op == IR_UPDATE) &&
        !type_is_within(type_after_assignment(node), node->variable->type))
        return "stores what its variable cannot hold";
    if (node->op == IR_RETURN && !type_is_within(type_returned(node), function->result ? function->result : TYPE_NULL))
        return "returns what its function does not give";
    for (uint32_t i = 0; node->op == IR_CALL && i < node->count; i++) {
        const Variable *parameter = node->function->locals.items[i];
        if (!type_is_within(type_after_store(parameter, node->operands[i]->type), parameter->type))
            return "passes what its parameter cannot hold";
    }
    return NULL;
}

static const char *check_node(const Function *function, const Node *node) {
    if (!operands_fit(node))
        return "has the wrong operands";
    if (node->op == IR_UTILITY &&
        (node->index >= UTILITY_COUNT || utilities[node->index].parameter_count != node->count))
        return "has the wrong arity";
    bool may_leave = node->op == IR_JUMP || node->op == IR_GOSUB || node->op == IR_BATTLE;
    FOR_OPERANDS (it, node)
        if (*it && (*it)->op == IR_TARGET && (*it)->block && (*it)->block->function != function && !may_leave)
            return "goes to a block outside its function";
    const char *fault = check_payload(function, node);
    return fault ? fault : check_types(function, node);
}

static void visit(void *context, const Node *node) {
    Verifier *verifier = context;
    if (!verifier->fault) {
        verifier->culprit = node;
        verifier->fault = check_node(verifier->function, node);
    }
}

static const char *check_block(const Block *block) {
    const Node *exit = block->exit;
    FOR_STATEMENTS (statement, block)
        if (ir_ops[(*statement)->op].op_class > CLASS_EFFECT)
            return "has a statement that is not one";
    if (!exit || ir_ops[exit->op].op_class != CLASS_EXIT)
        return "has no exit";
    if (exit->op == IR_FALL && block_of(destination_of(exit))->index != block->index + 1)
        return "falls into a block that is not the next";
    return NULL;
}

const char *ir_verify(Module *module) {
    FOR_EACH (Function *, it, module->functions) {
        const Function *function = *it;
        Verifier verifier = {.function = function};
        function_walk(function, visit, &verifier);
        if (verifier.fault)
            return str_format(module->arena, "in `%s`, `%s` %s", function->name, ir_ops[verifier.culprit->op].name,
                              verifier.fault);
        if (!function->blocks.count)
            return str_format(module->arena, "`%s` has no blocks", function->name);
        FOR_BLOCKS (block, function) {
            const char *fault = check_block(*block);
            if (fault)
                return str_format(module->arena, "in `%s`, block %u %s", function->name, (*block)->index, fault);
        }
    }
    return NULL;
}
