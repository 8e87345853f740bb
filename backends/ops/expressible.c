#include "backends/ops/expressible.h"

#include "ir/declarations/scenes.h"
#include "ir/declarations/story.h"
#include "ir/operands.h"
#include "ir/types.h"

/* Op[] can do this only if the variable turns out to hold nothing but numbers. */
typedef struct NumericUse {
    const Variable *variable;
    Span span;
} NumericUse;

typedef struct Finder {
    Arena *arena;
    const Module *module;
    const Function *function;
    Inexpressibles found;
    Type *held; /* by global: the types that it is known to be given */
    VEC(NumericUse) numeric_uses;
} Finder;

/* Returns false, for the checks that say whether all was well. */
static bool refuse(Finder *finder, Span span, const char *reason) {
    VEC_PUSH(finder->arena, &finder->found, (Inexpressible){span, reason});
    return false;
}

static bool is_scalar(const Node *node) {
    return node->op == IR_NUMBER || node->op == IR_STRING || node->op == IR_BOOLEAN;
}

static bool is_global(const Node *node) {
    return node->op == IR_LOAD && node->variable->storage != STORAGE_PERSISTENT;
}

static const char *reason_for_value(const Node *node) {
    if (node->op == IR_NULL)
        return "null";
    if (node->op == IR_LOAD)
        return is_global(node) ? "a variable in place of a literal" : "a `p.` variable";
    if (node->op == IR_ARRAY || node->op == IR_OBJECT || node->op == IR_ELEMENT)
        return "an array or an object";
    return ir_ops[node->op].op_class == CLASS_EFFECT ? "the value of a function" : "a computed value";
}

/* Every operand must be a literal or a known label. A jump or a call needs the label, unless the module has errors: one
 * that does not exist has then been reported already, as it has not in a draft. */
static bool check_literals(Finder *finder, const Node *node) {
    bool takes_scalars = (node->op != IR_JUMP && node->op != IR_GOSUB) || module_has_errors(finder->module);
    FOR_OPERANDS (operand, node)
        if (*operand && !(takes_scalars && is_scalar(*operand)) && !block_of(*operand))
            return refuse(finder, (*operand)->span, reason_for_value(*operand));
    return true;
}

static void require_numbers(Finder *finder, const Variable *variable, Span span) {
    if (!variable->loose && variable->storage == STORAGE_GLOBAL)
        VEC_PUSH(finder->arena, &finder->numeric_uses, (NumericUse){variable, span});
}

static bool check_comparison(Finder *finder, const Node *test) {
    const Node *left = left_of(test);
    if (is_global(left) && right_of(test)->op == IR_NUMBER) {
        require_numbers(finder, left->variable, left->span);
        return true;
    }
    if (left->op == IR_NOT)
        return refuse(finder, test->span, "`!` directly before a comparison; write `!(a > 1)`");
    bool is_persistent = left->op == IR_LOAD && !is_global(left);
    return refuse(finder, test->span,
                  is_persistent ? reason_for_value(left)
                                : "this comparison, only that of a variable on the left with a number");
}

static bool check_test(Finder *finder, const Node *test) {
    if (is_global(test) || test->op == IR_NUMBER)
        return true;
    if (test->op >= IR_EQUAL && test->op <= IR_AT_LEAST)
        return check_comparison(finder, test);
    if (test->op != IR_NOT && test->op != IR_AND && test->op != IR_OR)
        return refuse(finder, test->span,
                      is_scalar(test) ? "this constant in a condition; write 1 or 0" : reason_for_value(test));
    FOR_OPERANDS (operand, test)
        if (!check_test(finder, *operand))
            return false;
    return true;
}

/* Op[] gets a condition's source text, if it has any. */
static void check_condition(Finder *finder, const Node *condition) {
    Str text = node_text(condition);
    if (!check_test(finder, condition_test(condition)) || !text.length || condition->flags & NODE_VERBATIM)
        return;
    const Source *source = span_source(&finder->module->sources, condition->span);
    uint32_t start = (uint32_t)(text.data - source->text.data);
    refuse(finder, (Span){source->id, start, start + (uint32_t)text.length},
           memchr(text.data, '\n', text.length)
               ? "a condition of several lines"
               : "a condition with `===`, `!==`, a comment, or brackets inside a comparison");
}

/* The variable's name, with which an assignment starts unless it has a `let`. */
static Span target_of(const Finder *finder, const Node *assignment) {
    Str text = module_text(finder->module, assignment->span);
    const char *name =
        str_format(finder->arena, "%s%s", assignment->variable->storage == STORAGE_PERSISTENT ? "p." : "",
                   assignment->variable->name->text);
    Span span = assignment->span;
    if (str_starts_with(text, name))
        span.end = span.start + (uint32_t)strlen(name);
    return span;
}

static void check_assignment(Finder *finder, const Node *node) {
    const Variable *variable = node->variable;
    const Node *value = operand_of(node);
    if (variable->storage == STORAGE_GLOBAL && node->op == IR_STORE && type_is_single(value->type))
        finder->held[variable->index] |= value->type & ~TYPE_NULL;
    if (variable->storage == STORAGE_LOCAL)
        refuse(finder, node->span, "a local variable");
    else if (variable->storage == STORAGE_PERSISTENT)
        refuse(finder, target_of(finder, node), "a `p.` variable");
    else if (!check_literals(finder, node) || node->op == IR_STORE)
        return;
    else if (value->op != IR_NUMBER || (node->index != IR_ADD && node->index != IR_SUBTRACT))
        refuse(finder, node->span, "this change, only `+=` and `-=` with a number");
    else if (!variable->loose)
        require_numbers(finder, variable, target_of(finder, node));
}

static bool is_plain_sub(const Function *function) {
    return !function->result && !function->parameter_count;
}

/* The braces are part of what is blamed. */
static Span with_braces(const Finder *finder, Span span) {
    Str text = span_source(&finder->module->sources, span)->text;
    while (span.start > 0 && text.data[span.start] != '{')
        span.start--;
    while (span.end < text.length && text.data[span.end - 1] != '}')
        span.end++;
    return span;
}

static void check_say(Finder *finder, const Node *say) {
    FOR_LATER_OPERANDS (line, say) {
        if ((*line)->op == IR_STRING)
            continue;
        const Node *hole = (*line)->operands[0];
        for (uint32_t i = 1; hole->flags & NODE_PROSE && i < (*line)->count; i++)
            hole = (*line)->operands[i];
        refuse(finder, with_braces(finder, hole->span), "a value inside text");
        return;
    }
}

static void check_choice(Finder *finder, const Node *choice) {
    uint32_t conditions = 0;
    FOR_LATER_OPERANDS (option, choice) {
        if (option_condition(*option)) {
            check_condition(finder, option_condition(*option));
            conditions++;
        }
    }
    if (conditions > OPS_MOST_CONDITIONS && node_text(choice).length)
        refuse(finder, choice->span, str_format(finder->arena, "a pool of more than %d modules", OPS_MOST_CONDITIONS));
    else if (conditions > OPS_MOST_CONDITIONS)
        refuse(finder, choice->span,
               str_format(finder->arena, "a choice with more than %d conditions", OPS_MOST_CONDITIONS));
    else if (conditions && conditions == option_count(choice) && !choice_fallback(choice))
        refuse(finder, choice->span, "a choice whose options all have conditions");
}

/* Op[] has one stack of calls, which a jump does not unwind. */
static void check_leaving(Finder *finder, const Node *exit) {
    bool leaves = exit->op == IR_JUMP || battle_on_win(exit) || battle_on_loss(exit);
    if (check_literals(finder, exit) && leaves && finder->function != finder->module->story->script)
        refuse(finder, exit->span, "leaving a `sub` for a label");
}

static void check_statement(Finder *finder, const Node *node) {
    switch (node->op) {
    case IR_SAY: check_say(finder, node); break;
    case IR_STORE:
    case IR_UPDATE: check_assignment(finder, node); break;
    case IR_STORE_ELEMENT: refuse(finder, node->span, "an array or an object"); break;
    case IR_COMMAND:
    case IR_GOSUB: check_literals(finder, node); break;
    case IR_CALL:
    case IR_UTILITY:
        if (node->op == IR_UTILITY || !is_plain_sub(node->function))
            refuse(finder, node->span, "this call, only that of a command or of a `sub` without parameters");
        break;
    case IR_DEFINE:
        if (!is_plain_sub(node->function))
            refuse(finder, node->span, node->function->result ? "a `def`, only a `sub`" : "a `sub` with parameters");
        break;
    case IR_BRANCH: check_condition(finder, branch_condition(node)); break;
    case IR_CHOOSE: check_choice(finder, node); break;
    case IR_JUMP:
    case IR_BATTLE: check_leaving(finder, node); break;
    case IR_PRESENT:
    case IR_FAIL:
    case IR_FALL:
    case IR_GOTO:
    case IR_RETURN:
    case IR_RESUME:
    case IR_END: break;
    case IR_PICK:
    case IR_LOAD:
    case IR_NEGATE:
    case IR_OR_ZERO:
    case IR_SUBJECT:
    case IR_NAMED:
    case ANY_LITERAL:
    case ANY_ARITHMETIC:
    case ANY_COMPARISON:
    case ANY_LOGIC:
    case ANY_COMPOSITE:
    case ANY_PART:
    case ANY_WORLD_OP: refuse(finder, node->span, "this statement"); break;
    }
}

Inexpressibles ops_find_inexpressible(Arena *arena, const Module *module) {
    Finder finder = {.arena = arena, .module = module, .held = NEW_ARRAY(arena, Type, module->globals.count)};
    if (module->cast) {
        finder.function = module->story->script;
        refuse(&finder, module->cast->first_mention, "a role, which needs a world");
        return finder.found;
    }
    if (module->story->script_call.file) {
        refuse(&finder, module->story->script_call, "a call of a KSC script");
        return finder.found;
    }
    FOR_EACH (Function *const, function, module->functions) {
        finder.function = *function;
        /* Any other function is refused as a whole, where it is defined; one that is built in, where it is called. */
        for (uint32_t i = 0; is_plain_sub(*function) && i < (*function)->blocks.count; i++) {
            const Block *block = (*function)->blocks.items[i];
            FOR_STATEMENTS (statement, block)
                check_statement(&finder, *statement);
            check_statement(&finder, block->exit);
        }
    }
    FOR_EACH (const NumericUse, use, finder.numeric_uses) {
        Type others = finder.held[use->variable->index] & ~TYPE_NUMBER;
        if (others)
            refuse(&finder, use->span,
                   str_format(arena, "using `%s` as a number, since it can also hold %s", use->variable->name->text,
                              type_phrase(arena, others)));
    }
    return finder.found;
}
