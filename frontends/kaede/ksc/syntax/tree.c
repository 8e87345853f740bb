/* The nodes that the grammar's actions build. */
#include "frontends/kaede/ksc/syntax/parse.h"

#include "ir/names/suggest.h"
#include "support/text/number.h"

Exprs ksc_add_expr(Exprs list, Expr *expr) {
    LIST_APPEND(list, expr);
    list.count++;
    list.height = MAX(list.height, expr->operands.height + 1);
    return list;
}

Stmts ksc_add_stmt(Stmts list, Stmt *stmt) {
    LIST_APPEND(list, stmt);
    list.count++;
    return list;
}

Expr *ksc_expr(KscParser *parser, ExprKind kind, Span span, Exprs operands) {
    if (operands.height > KSC_CHAIN_LIMIT && !parser->abandoned) {
        Diagnostic *diagnostic = diag(parser->module->diags, E_LIMIT, span,
                                      "this expression applies more than %d operators in a row", KSC_CHAIN_LIMIT);
        diag_note(diagnostic, NO_SPAN, "divide it into several statements");
        parser->abandoned = true;
    }
    Expr *expr = NEW(parser->arena, Expr);
    *expr = (Expr){.kind = (uint8_t)kind, .span = span, .operands = operands};
    return expr;
}

Expr *ksc_word(KscParser *parser, ExprKind kind, Span span) {
    Expr *expr = ksc_expr(parser, kind, span, (Exprs){0});
    expr->text = text_of(parser->source, span);
    return expr;
}

Expr *ksc_number(KscParser *parser, ExprKind kind, Span span, double value) {
    Expr *expr = ksc_expr(parser, kind, span, (Exprs){0});
    expr->number = value;
    return expr;
}

Expr *ksc_number_literal(KscParser *parser, Span span) {
    double value = 0;
    number_scan(text_of(parser->source, span), &value);
    return ksc_number(parser, EXPR_NUMBER, span, value);
}

Expr *ksc_string_literal(KscParser *parser, Span span) {
    Expr *expr = ksc_word(parser, EXPR_STRING, span);
    Str written = str_slice(expr->text, 1, expr->text.length - 1);
    expr->text = text_unescape(parser->module->arena, written, (Escapes){"nt", "\n\t", .others_are_literal = true});
    return expr;
}

Expr *ksc_operator(KscParser *parser, Op op, Span span, Expr *left, Expr *right) {
    if ((op == IR_AND || op == IR_OR) && left->kind == EXPR_OPERATOR && left->op == op) {
        left->operands = ksc_add_expr(left->operands, right);
        left->span = span;
        return left;
    }
    Exprs operands = ksc_add_expr((Exprs){0}, left);
    Expr *expr = ksc_expr(parser, EXPR_OPERATOR, span, right ? ksc_add_expr(operands, right) : operands);
    expr->op = (uint8_t)op;
    return expr;
}

Expr *ksc_element(KscParser *parser, Span span, Expr *container, Expr *key) {
    return ksc_expr(parser, EXPR_ELEMENT, span, ksc_add_expr(ksc_add_expr((Exprs){0}, container), key));
}

Expr *ksc_property(KscParser *parser, Expr *container, Span name) {
    Span span = span_join(container->span, name);
    if (container->kind != EXPR_NAME || !str_is(container->text, "p"))
        return ksc_element(parser, span, container, ksc_word(parser, EXPR_STRING, name));
    Expr *expr = ksc_word(parser, EXPR_PERSISTENT, name);
    expr->span = span;
    return expr;
}

Expr *ksc_call(KscParser *parser, Span span, Span name, Exprs arguments) {
    Expr *expr = ksc_expr(parser, EXPR_CALL, span, arguments);
    expr->text = text_of(parser->source, name);
    return expr;
}

Type ksc_type_named(KscParser *parser, Span span) {
    static const char *const names[] = {"number", "string", "boolean", "null", "array", "object", NULL};
    Str word = text_of(parser->source, span);
    for (unsigned bit = 0; names[bit]; bit++)
        if (str_is(word, names[bit]))
            return (Type)(1 << bit);
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, span, "there is no type `%.*s`", STR_ARG(word));
    if (!suggest_from(parser->module, diagnostic, span, word, names).length)
        diag_note(diagnostic, NO_SPAN, "the types are `number`, `string`, `boolean`, `null`, `array` and `object`");
    return TYPE_ANY;
}

Op ksc_update_op(const KscParser *parser, Span sign) {
    switch (parser->source->text.data[sign.start]) {
    case '+': return IR_ADD;
    case '-': return IR_SUBTRACT;
    case '*': return IR_MULTIPLY;
    default: return IR_DIVIDE;
    }
}

Stmt *ksc_stmt(KscParser *parser, StmtKind kind, Span span, Stmts body) {
    Stmt *stmt = NEW(parser->arena, Stmt);
    stmt->kind = kind;
    stmt->span = span;
    stmt->body = body;
    if (kind == STMT_CHOICE && !body.count)
        diag_note(diag(parser->module->diags, E_SYNTAX, span, "this choice has no options"), NO_SPAN,
                  "an option is written `\"text\" { ... }`");
    return stmt;
}

Stmt *ksc_assignment(KscParser *parser, Span span, Expr *target, uint8_t op, Expr *value) {
    Stmt *stmt = ksc_stmt(parser, STMT_ASSIGN, span, (Stmts){0});
    stmt->assign.target = target;
    stmt->assign.op = op;
    stmt->assign.value = value;
    return stmt;
}

Stmt *ksc_declaration(KscParser *parser, Span span, Span name, Annotation annotation, Expr *value, bool let) {
    Stmt *stmt = ksc_assignment(parser, span, ksc_word(parser, EXPR_NAME, name), 0, value);
    stmt->assign.annotation = annotation;
    stmt->assign.let = let;
    return stmt;
}

Stmt *ksc_branch(KscParser *parser, Span span, Test test, Stmts body) {
    Stmt *stmt = ksc_stmt(parser, STMT_BRANCH, span, body);
    stmt->branch.test = test;
    return stmt;
}

Stmt *ksc_loop(KscParser *parser, Span span, Stmt *start, Test test, Stmt *step, Stmts body) {
    Stmt *stmt = ksc_stmt(parser, STMT_LOOP, span, body);
    stmt->loop.start = start;
    stmt->loop.test = test;
    stmt->loop.step = step;
    return stmt;
}

Span ksc_line_name(const KscParser *parser, Span line) {
    Str text = text_of(parser->source, line), rest = text_from(text, utf8_offset(text, 1));
    return span_of(parser->source, utf8_trim(str_slice(rest, 0, text_find(rest, "//"))));
}

void ksc_expect_same_line(KscParser *parser, Span before, Span body) {
    Span gap = {before.file, before.end, body.start};
    if (!memchr(text_of(parser->source, gap).data, '\n', gap.end - gap.start))
        return;
    Diagnostic *diagnostic = diag(parser->module->diags, E_SYNTAX, (Span){body.file, body.start, body.start + 1},
                                  "this `{` must stand at the end of the line before");
    if (!utf8_trim(text_of(parser->source, gap)).length)
        diag_fix(diagnostic, gap, STR(" "), "join the lines")->certain = true;
}
