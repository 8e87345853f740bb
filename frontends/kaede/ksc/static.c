/* Which statements Op[] can express. It has constants, counters and conditions on them, and nothing else; each
 * statement that needs more is listed in the story with the reason. */
#include "frontends/kaede/condition.h"
#include "frontends/kaede/ksc/lower.h"

static void refuse(KscLowering *lowering, Span span, const char *reason) {
    VEC_PUSH(lowering->module->arena, &lowering->story->inexpressible, (Inexpressible){span, reason});
}

static bool is_number(const Expr *expr) {
    return expr->kind == EXPR_NUMBER ||
           (expr->kind == EXPR_OPERATOR && expr->op == IR_NEGATE && expr->operands.first->kind == EXPR_NUMBER);
}

static bool is_literal(const Expr *expr) {
    return expr->kind == EXPR_STRING || expr->kind == EXPR_BOOLEAN || is_number(expr);
}

static const char *reason_for_value(const Expr *expr) {
    switch (expr->kind) {
    case EXPR_NULL: return "null";
    case EXPR_NAME: return "a variable in place of a literal";
    case EXPR_PERSISTENT: return "a `p.` variable";
    case EXPR_ARRAY:
    case EXPR_OBJECT:
    case EXPR_ELEMENT: return "an array or an object";
    case EXPR_CALL: return "the value of a function";
    default: return "a computed value";
    }
}

static void require_numbers(KscLowering *lowering, const Expr *name) {
    NumericUse use = {ksc_variable(lowering, name), name->span};
    VEC_PUSH(lowering->module->arena, &lowering->numeric_uses, use);
}

static bool note_comparison(KscLowering *lowering, const Expr *test) {
    const Expr *left = test->operands.first, *right = test->operands.last;
    if (left->kind == EXPR_NAME && is_number(right)) {
        require_numbers(lowering, left);
        return true;
    }
    bool negated = left->kind == EXPR_OPERATOR && left->op == IR_NOT;
    refuse(lowering, test->span,
           negated                         ? "`!` directly before a comparison; write `!(a > 1)`"
           : left->kind == EXPR_PERSISTENT ? reason_for_value(left)
                                           : "this comparison, only that of a variable on the left with a number");
    return false;
}

static bool note_test_part(KscLowering *lowering, const Expr *test) {
    if (test->kind == EXPR_NAME || is_number(test))
        return true;
    if (test->kind == EXPR_OPERATOR && test->op >= IR_EQUAL && test->op <= IR_AT_LEAST)
        return note_comparison(lowering, test);
    if (test->kind != EXPR_OPERATOR || (test->op != IR_NOT && test->op != IR_AND && test->op != IR_OR)) {
        refuse(lowering, test->span,
               is_literal(test) ? "this constant in a condition; write 1 or 0" : reason_for_value(test));
        return false;
    }
    FOR_LINKED (const Expr, operand, test->operands)
        if (!note_test_part(lowering, operand))
            return false;
    return true;
}

static void note_test(KscLowering *lowering, Test test) {
    if (!test.expr || !note_test_part(lowering, test.expr))
        return;
    Str text = utf8_trim(text_of(lowering->source, test.inside));
    Span span = span_of(lowering->source, text);
    OpCondition read = op_condition_read(lowering->module, lowering->source, text, NULL, NULL);
    if (memchr(text.data, '\n', text.length))
        refuse(lowering, span, "a condition of several lines");
    else if (read.misfit.file || read.unbalanced || read.too_deep)
        refuse(lowering, span, "a condition with `===`, `!==`, a comment, or brackets inside a comparison");
}

static void note_assignment(KscLowering *lowering, const Stmt *stmt) {
    if (!stmt)
        return;
    const Expr *target = stmt->assign.target, *value = stmt->assign.value;
    Op op = stmt->assign.op;
    if (stmt->assign.let && lowering->function)
        refuse(lowering, stmt->span, "a local variable");
    else if (target->kind != EXPR_NAME)
        refuse(lowering, target->span, reason_for_value(target));
    else if (!is_literal(value))
        refuse(lowering, value->span, reason_for_value(value));
    else if (op && (!is_number(value) || (op != IR_ADD && op != IR_SUBTRACT)))
        refuse(lowering, stmt->span, "this change, only `+=` and `-=` with a number");
    else if (op)
        require_numbers(lowering, target);
}

static bool is_plain_sub(const Stmt *function) {
    return !function->function.gives_value && !function->function.parameters.count;
}

static void note_call(KscLowering *lowering, const Expr *call) {
    Module *module = lowering->module;
    const ScriptCommand *command = script_command_find(call->text);
    if (!command) {
        const Symbol *symbol = symbol_find(module, SYM_FUNCTION, NULL, module_intern(module, call->text));
        const KscFunction *callee = symbol ? map_get(&lowering->facts, key_of_pointer(symbol)) : NULL;
        if (callee ? !is_plain_sub(callee->syntax) : ksc_utility_named(call->text) != UTILITY_COUNT)
            refuse(lowering, call->span, "this call, only that of a command or of a `sub` without parameters");
        return;
    }
    bool leaves = command->op->flow == COMMAND_JUMP;
    FOR_LINKED (const Expr, argument, call->operands) {
        if (!is_literal(argument)) {
            refuse(lowering, argument->span, reason_for_value(argument));
            return;
        }
        leaves |= command->op->flow == COMMAND_BATTLE && argument != call->operands.first &&
                  argument->kind == EXPR_STRING && argument->text.length;
    }
    if (leaves && lowering->function)
        refuse(lowering, call->span, "leaving a `sub` for a label");
}

static void note_dialogue(KscLowering *lowering, const Stmt *stmt) {
    FOR_LINKED (const Expr, line, stmt->dialogue.lines) {
        FOR_LINKED (const Expr, piece, line->operands) {
            if (piece->kind == EXPR_TEMPLATE) {
                refuse(lowering, piece->span, "a value inside text");
                return;
            }
        }
    }
}

static void note_branches(KscLowering *lowering, const Stmt *stmt) {
    uint32_t conditions = 0;
    FOR_LINKED (const Stmt, branch, stmt->body) {
        note_test(lowering, branch->branch.test);
        conditions += branch->branch.test.expr != NULL;
    }
    if (stmt->kind == STMT_CHOICE && conditions > STORY_MOST_STATIC_CONDITIONS)
        refuse(
            lowering, stmt->span,
            str_format(lowering->module->arena, "a choice with more than %d conditions", STORY_MOST_STATIC_CONDITIONS));
    else if (stmt->kind == STMT_CHOICE && conditions == stmt->body.count)
        refuse(lowering, stmt->span, "a choice whose options all have conditions");
}

void ksc_note_static(KscLowering *lowering, const Stmt *stmt) {
    if (lowering->function && !is_plain_sub(lowering->function->syntax))
        return;
    switch (stmt->kind) {
    case STMT_DIALOGUE: note_dialogue(lowering, stmt); break;
    case STMT_ASSIGN: note_assignment(lowering, stmt); break;
    case STMT_CALL: note_call(lowering, stmt->value); break;
    case STMT_IF:
    case STMT_CHOICE: note_branches(lowering, stmt); break;
    case STMT_LOOP:
        note_assignment(lowering, stmt->loop.start);
        note_test(lowering, stmt->loop.test);
        note_assignment(lowering, stmt->loop.step);
        break;
    case STMT_FUNCTION:
        if (!is_plain_sub(stmt))
            refuse(lowering, stmt->span,
                   stmt->function.gives_value ? "a `def`, only a `sub`" : "a `sub` with parameters");
        break;
    default: break;
    }
}

void ksc_finish_static(KscLowering *lowering) {
    FOR_EACH (const NumericUse, use, lowering->numeric_uses) {
        Type others = use->facts->held & ~TYPE_NUMBER;
        if (others)
            refuse(lowering, use->span,
                   str_format(lowering->module->arena, "using `%s` as a number, since it can also hold %s",
                              use->facts->variable->name->text, ksc_type_phrase(lowering, others)));
    }
}
