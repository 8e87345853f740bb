#include "lint/scripts/model/globals.h"

#include "ir/eval.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "support/bits.h"
#include "support/tables/story/utilities.h"

#include <math.h>

enum { CONTAINERS = TYPE_ARRAY | TYPE_OBJECT };

static bool is_number(const Node *node, double *value) {
    return node->type == TYPE_NUMBER && ir_evaluate(node, &(Environment){0}, value) && isfinite(*value);
}

static bool loads_global(const Node *node) {
    return node->op == IR_LOAD && variable_is_global(node->variable);
}

Type globals_type_of(const GlobalFacts *facts, const Node *node) {
    if (loads_global(node) && !node->variable->loose)
        return facts[node->variable->index].held;
    if (node->op == IR_ADD)
        return type_of_sum(globals_type_of(facts, left_of(node)), globals_type_of(facts, right_of(node)));
    return node->type;
}

static Type type_assigned(const GlobalFacts *facts, const Node *assignment) {
    Type value = globals_type_of(facts, operand_of(assignment));
    if (assignment->op == IR_STORE)
        return value;
    if (assignment->index != IR_ADD || assignment->variable->loose)
        return TYPE_NUMBER | (value & TYPE_STRING);
    Type held = facts[assignment->variable->index].held;
    return type_of_sum(held | (value & TYPE_STRING ? TYPE_NONE : TYPE_NUMBER), value) | (value & TYPE_STRING);
}

/* ---- Counters ---- */

typedef struct Usage {
    bool rises, falls, is_computed_with;
    double lowest, highest; /* of the literals that it is compared with, and 0 */
} Usage;

typedef struct UsageFinder {
    Arena *arena;
    Usage *usages;
    NodeList assignments;
} UsageFinder;

/* The literal that `x += 1` or `x = x - 1` adds to x. */
static bool find_increment(const Node *assignment, double *increment) {
    const Node *value = operand_of(assignment);
    Op op = assignment->index;
    if (assignment->op == IR_STORE) {
        op = value->op;
        if ((op != IR_ADD && op != IR_SUBTRACT) || left_of(value)->op != IR_LOAD ||
            left_of(value)->variable != assignment->variable)
            return false;
        value = right_of(value);
    }
    if ((op != IR_ADD && op != IR_SUBTRACT) || !is_number(value, increment))
        return false;
    *increment *= op == IR_ADD ? 1 : -1;
    return true;
}

static bool is_comparison(Op op) {
    return op == IR_EQUAL || op == IR_UNEQUAL || op == IR_LESS || op == IR_AT_MOST || op == IR_GREATER ||
           op == IR_AT_LEAST;
}

/* True if all that there is to know of the assignment has been noted. */
static bool note_assignment(UsageFinder *finder, Node *node) {
    Usage *usage = &finder->usages[node->variable->index];
    double increment;
    VEC_PUSH(finder->arena, &finder->assignments, node);
    if (!find_increment(node, &increment)) {
        usage->is_computed_with |= node->op == IR_UPDATE;
        return false;
    }
    usage->rises |= increment > 0;
    usage->falls |= increment < 0;
    return true;
}

/* `in_say` is true for the lines of a SAY, whose values are only shown. */
static void note_usages(UsageFinder *finder, Node *node, bool in_say) {
    Op op = node->op;
    if ((op == IR_STORE || op == IR_UPDATE) && variable_is_global(node->variable) && note_assignment(finder, node))
        return;
    for (uint32_t i = 0; i < node->count; i++) {
        Node *operand = node->operands[i];
        if (!operand || !loads_global(operand)) {
            if (operand)
                note_usages(finder, operand, op == IR_SAY);
            continue;
        }
        Usage *usage = &finder->usages[operand->variable->index];
        double literal = 0;
        bool is_tested = op == IR_NOT || op == IR_AND || op == IR_OR || op == IR_CONDITION ||
                         (is_comparison(op) && is_number(node->operands[1 - i], &literal));
        usage->is_computed_with |= !is_tested && !(op == IR_TEMPLATE && in_say);
        usage->lowest = fmin(usage->lowest, literal);
        usage->highest = fmax(usage->highest, literal);
    }
}

const GlobalFacts *globals_analyse(Arena *arena, const Module *module) {
    GlobalFacts *facts = NEW_ARRAY(arena, GlobalFacts, module->globals.count);
    UsageFinder finder = {.arena = arena, .usages = NEW_ARRAY(arena, Usage, module->globals.count)};
    FOR_EACH (Function *const, function, module->functions) {
        FOR_BLOCKS (block, *function) {
            FOR_STATEMENTS (statement, *block)
                note_usages(&finder, *statement, false);
            note_usages(&finder, (*block)->exit, false);
        }
    }
    FOR_EACH (Variable *const, global, module->globals)
        facts[(*global)->index].held = (*global)->storage == STORAGE_PERSISTENT ? TYPE_NULL : TYPE_NONE;
    for (bool grew = true; grew;) {
        grew = false;
        FOR_EACH (Node *const, assignment, finder.assignments) {
            Type *held = &facts[(*assignment)->variable->index].held, stored = type_assigned(facts, *assignment);
            grew |= (stored & ~*held) != 0;
            *held |= stored;
        }
    }
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Usage *usage = &finder.usages[i];
        facts[i].floor = usage->is_computed_with || usage->rises ? -INFINITY : nextafter(usage->lowest, -INFINITY);
        facts[i].ceiling = usage->is_computed_with || usage->falls ? INFINITY : nextafter(usage->highest, INFINITY);
    }
    return facts;
}

/* ---- Failure ---- */

static bool takes_container(const GlobalFacts *facts, const Node *node) {
    FOR_OPERANDS (operand, node)
        if (*operand && globals_type_of(facts, *operand) & CONTAINERS)
            return true;
    return false;
}

static bool may_be_zero(const Node *divisor) {
    double value;
    return !is_number(divisor, &value) || value == 0;
}

/* Two computed strings can double a length each time that they are joined, and so soon pass the limit. */
static bool is_computed_text(const GlobalFacts *facts, const Node *node) {
    return node->op != IR_STRING && globals_type_of(facts, node) & TYPE_STRING;
}

static bool assignment_can_fail(const GlobalFacts *facts, const Node *node) {
    const Variable *variable = node->variable;
    if (!variable_is_global(variable))
        return true;
    Type held = facts[variable->index].held & ~TYPE_NULL;
    if (node->op == IR_UPDATE && !variable->loose &&
        ((held & CONTAINERS) || takes_container(facts, node) || (held & TYPE_STRING) ||
         (node->index == IR_DIVIDE && may_be_zero(operand_of(node)))))
        return true;
    return variable->allowed ? (type_assigned(facts, node) & ~(variable->allowed | TYPE_NULL)) != 0
                             : (held & (held - 1)) != 0;
}

static bool utility_can_fail(const GlobalFacts *facts, const Node *node) {
    const Utility *utility = &utilities[node->index];
    double low, high;
    if (node->index == UTILITY_RANDOM)
        return !is_number(left_of(node), &low) || !is_number(right_of(node), &high) || low > high ||
               low != floor(low) || high != floor(high) || fmax(-low, high) > 0x1p53;
    for (uint32_t i = 0; i < node->count; i++)
        if (globals_type_of(facts, node->operands[i]) & ~utility->parameters[i])
            return true;
    return !utility->pure || takes_container(facts, node);
}

static bool can_offer_nothing(const Node *choice) {
    FOR_LATER_OPERANDS (option, choice)
        if (!option_condition(*option))
            return false;
    return !choice_fallback(choice);
}

static bool is_computed_label(const Node *label) {
    return label && label->op != IR_TARGET;
}

/* Apart from what its operands do. */
static bool itself_can_fail(const GlobalFacts *facts, const uint64_t *assigned, const Node *node) {
    switch (node->op) {
    case IR_LOAD:
        return !node->variable->loose && node->variable->storage != STORAGE_PERSISTENT &&
               !(variable_is_global(node->variable) && bits_have(assigned, node->variable->index));
    case IR_STORE:
    case IR_UPDATE: return assignment_can_fail(facts, node);
    case IR_ADD:
        return takes_container(facts, node) ||
               (is_computed_text(facts, left_of(node)) && is_computed_text(facts, right_of(node)));
    case IR_DIVIDE: return takes_container(facts, node) || may_be_zero(right_of(node));
    case IR_NEGATE:
    case IR_SUBTRACT:
    case IR_MULTIPLY:
    case IR_REMAINDER:
    case IR_TEMPLATE:
    case ANY_COMPARISON: return takes_container(facts, node);
    case IR_UTILITY: return utility_can_fail(facts, node);
    case IR_CHOOSE: return can_offer_nothing(node);
    case IR_BATTLE:
        return battle_troop(node)->op != IR_STRING || is_computed_label(battle_on_win(node)) ||
               is_computed_label(battle_on_loss(node));
    case IR_JUMP:
    case IR_GOSUB: return is_computed_label(destination_of(node));
    case ANY_LITERAL:
    case ANY_LOGIC:
    case ANY_PART:
    case IR_SAY:
    case IR_PRESENT:
    case IR_DEFINE:
    case IR_FALL:
    case IR_GOTO:
    case IR_BRANCH:
    case IR_RESUME:
    case IR_END: return false;
    case IR_ARRAY: /* these two cannot, but what goes into a container is not followed, so it must count as read */
    case IR_OBJECT:
    case IR_ELEMENT:
    case IR_STORE_ELEMENT:
    case IR_CALL:
    case IR_COMMAND:
    case IR_FAIL:
    case IR_RETURN:
    case IR_PICK:
    case IR_OR_ZERO:
    case IR_SUBJECT:
    case IR_NAMED:
    case ANY_WORLD_OP: break;
    }
    return true;
}

bool globals_can_fail(const GlobalFacts *facts, const uint64_t *assigned, const Node *node) {
    if (itself_can_fail(facts, assigned, node))
        return true;
    FOR_OPERANDS (operand, node)
        if (*operand && globals_can_fail(facts, assigned, *operand))
            return true;
    return false;
}
