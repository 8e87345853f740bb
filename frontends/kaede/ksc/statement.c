/* Statements. */
#include "frontends/kaede/condition.h"
#include "frontends/kaede/ksc/lower.h"

/* After a syntax error a block may end somewhere else than the writer meant, so its contents are not blamed. */
static void misplaced(KscLowering *lowering, Span span, const char *message, const char *advice) {
    if (!lowering->damaged)
        diag_note(diag(lowering->module->diags, E_MISPLACED, span, "%s", message), NO_SPAN, "%s", advice);
}

static void lower_label(KscLowering *lowering, const Stmt *stmt) {
    if (lowering->function)
        misplaced(lowering, stmt->span, "a label cannot stand in a function", "move it out of the function");
    layout_label(lowering->builder, lowering->story, stmt->label);
}

static bool has_hole(const Expr *line) {
    FOR_LINKED (const Expr, piece, line->operands)
        if (piece->kind == EXPR_TEMPLATE)
            return true;
    return false;
}

static void lower_dialogue(KscLowering *lowering, const Stmt *stmt) {
    Module *module = lowering->module;
    Node *say = ir_with_index(ir_node(module, IR_SAY, stmt->span, NULL, 1 + stmt->dialogue.lines.count), 1);
    Node **next = say->operands;
    ksc_check_dialogue(lowering, stmt);
    *next++ = stmt->dialogue.speaker.length ? ir_string(module, stmt->span, stmt->dialogue.speaker) : NULL;
    FOR_LINKED (const Expr, line, stmt->dialogue.lines) {
        ksc_check_prose(lowering, stmt, line->span);
        *next++ = has_hole(line) ? ksc_lower_value(lowering, line).node
                                 : ir_string(module, line->span, text_of(lowering->source, line->span));
    }
    layout_statement(lowering->builder, say);
}

static void refuse_returned_value(KscLowering *lowering, const Stmt *stmt) {
    Span sub = lowering->function->syntax->span;
    Diagnostic *diagnostic = diag(lowering->module->diags, E_MISPLACED, stmt->span,
                                  "the `sub` `%.*s` cannot return a value", STR_ARG(text_of(lowering->source, sub)));
    diag_note(diagnostic, sub, "define it with `def` to return one");
    diagnostic->name = text_of(lowering->source, sub);
    diagnostic->misread = sub;
}

static void lower_return(KscLowering *lowering, const Stmt *stmt) {
    if (!lowering->function)
        misplaced(lowering, stmt->span, "`return` stands outside a function",
                  "a `call()` of a label ends with `ret()`");
    else if (stmt->value && !lowering->function->syntax->function.gives_value && !lowering->damaged)
        refuse_returned_value(lowering, stmt);
    Node *value = stmt->value ? ksc_lower_value(lowering, stmt->value).node : NULL;
    layout_statement(lowering->builder, IR(lowering->module, IR_RETURN, stmt->span, value));
}

static void lower_loop_exit(KscLowering *lowering, const Stmt *stmt) {
    Module *module = lowering->module;
    bool breaks = stmt->kind == STMT_BREAK;
    if (!lowering->loop) {
        misplaced(lowering, stmt->span, breaks ? "`break` stands outside a loop" : "`continue` stands outside a loop",
                  "to go somewhere else, use `jump(\"label\")`");
        return;
    }
    Block *target = breaks ? lowering->loop->end : lowering->loop->next;
    layout_statement(lowering->builder, IR(module, IR_GOTO, stmt->span, ir_target(module, stmt->span, target)));
}

static Node *lower_test(KscLowering *lowering, Test test) {
    if (!test.expr)
        return NULL;
    Str text = utf8_trim(text_of(lowering->source, test.inside));
    Node *condition = ir_condition(lowering->module, ksc_lower_value(lowering, test.expr).node, text);
    OpCondition read = op_condition_read(lowering->module, lowering->source, text, NULL, NULL);
    if (!read.misfit.file && !read.unbalanced && !read.too_deep && !memchr(text.data, '\n', text.length))
        condition->flags |= NODE_VERBATIM;
    return condition;
}

static void lower_if(KscLowering *lowering, const Stmt *stmt) {
    Chain chain = chain_start(lowering->builder, stmt->span);
    FOR_LINKED (const Stmt, branch, stmt->body) {
        Node *condition = lower_test(lowering, branch->branch.test);
        if (condition)
            chain_open(&chain, branch->span, condition);
        else
            chain_else(&chain, branch->span);
        ksc_lower_statements(lowering, branch->body);
        if (condition)
            chain_close(&chain);
    }
    chain_finish(&chain);
}

static void lower_choice(KscLowering *lowering, const Stmt *stmt) {
    uint32_t count = 0;
    FOR_LINKED (const Stmt, option, stmt->body)
        count += option->kind == STMT_BRANCH;
    Menu menu = menu_start(lowering->builder, stmt->span, count);
    FOR_LINKED (const Stmt, option, stmt->body) {
        if (option->kind == STMT_BRANCH) {
            ksc_check_label(lowering, option);
            menu_option(&menu, option->span, option->branch.label, lower_test(lowering, option->branch.test));
        }
        ksc_lower_statements(lowering, option->body);
    }
    menu_finish(&menu);
}

/*       start
 * top:  branch test, body, end
 * body: ...
 * next: step
 *       goto top
 * end: */
static void lower_loop(KscLowering *lowering, const Stmt *stmt) {
    Module *module = lowering->module;
    Builder *builder = lowering->builder;
    Block *top = ir_block(module), *body = ir_block(module);
    const Loop loop = {.next = ir_block(module), .end = ir_block(module)}, *outer = lowering->loop;
    if (stmt->loop.start)
        layout_statement(builder, ksc_lower_assignment(lowering, stmt->loop.start))->span = stmt->span;
    ir_start_block(builder, top);
    Node *condition = lower_test(lowering, stmt->loop.test), *enter = ir_target(module, stmt->span, body);
    layout_statement(builder, condition ? IR(module, IR_BRANCH, stmt->span, condition, enter,
                                             ir_target(module, stmt->span, loop.end))
                                        : IR(module, IR_FALL, stmt->span, enter));
    Node *step = stmt->loop.step ? ksc_lower_assignment(lowering, stmt->loop.step) : NULL;
    ir_start_block(builder, body);
    lowering->loop = &loop;
    ksc_lower_statements(lowering, stmt->body);
    lowering->loop = outer;
    ir_start_block(builder, loop.next);
    if (step)
        ir_emit(builder, step);
    ir_goto(builder, stmt->span, top);
    ir_start_block(builder, loop.end);
}

static void lower_function(KscLowering *lowering, const Stmt *stmt) {
    Module *module = lowering->module;
    const KscFunction *function = stmt->function.declared;
    if (lowering->function)
        misplaced(lowering, stmt->span, "a function cannot stand in another", "move it to the top level");
    ir_emit(lowering->builder, ir_node(module, IR_DEFINE, stmt->span, NULL, 0))->function = function->function;

    Builder builder = {.module = module, .function = function->function}, *outer_builder = lowering->builder;
    const KscFunction *outer = lowering->function;
    const Loop *outer_loop = lowering->loop;
    lowering->builder = &builder;
    lowering->function = function;
    lowering->loop = NULL;
    ksc_lower_statements(lowering, stmt->body);
    ir_emit(&builder, IR(module, IR_RETURN, stmt->span, NULL));
    lowering->builder = outer_builder;
    lowering->function = outer;
    lowering->loop = outer_loop;
}

void ksc_lower_statements(KscLowering *lowering, Stmts statements) {
    FOR_LINKED (const Stmt, stmt, statements) {
        arena_prefetch_after(stmt);
        switch (stmt->kind) {
        case STMT_LABEL: lower_label(lowering, stmt); break;
        case STMT_DIALOGUE: lower_dialogue(lowering, stmt); break;
        case STMT_ASSIGN: layout_statement(lowering->builder, ksc_lower_assignment(lowering, stmt)); break;
        case STMT_CALL:
            if (stmt->value->kind == EXPR_ROLE)
                layout_statement(lowering->builder, ksc_lower_value(lowering, stmt->value).node);
            else
                ksc_lower_call_statement(lowering, stmt->value);
            break;
        case STMT_RETURN: lower_return(lowering, stmt); break;
        case STMT_BREAK:
        case STMT_CONTINUE: lower_loop_exit(lowering, stmt); break;
        case STMT_IF: lower_if(lowering, stmt); break;
        case STMT_CHOICE: lower_choice(lowering, stmt); break;
        case STMT_LOOP: lower_loop(lowering, stmt); break;
        case STMT_FUNCTION: lower_function(lowering, stmt); break;
        case STMT_BROKEN:
        case STMT_CAST:
        case STMT_BRANCH: break;
        }
    }
}
