/* Values and assignments, with the types that are known before the run. */
#include "frontends/kaede/ksc/lower.h"

#include "frontends/kaede/habits.h"
#include "ir/declarations/scenes.h"
#include "ir/names/suggest.h"

enum { CONTAINERS = TYPE_ARRAY | TYPE_OBJECT };

static Type known_type(const Facts *facts) {
    Type annotated = facts->annotation.types;
    return !annotated ? facts->known : annotated & (annotated - 1) ? TYPE_NONE : annotated;
}

static void report_unknown_variable(KscLowering *lowering, Span span, Str name) {
    static const Habit constants[] = {{"True", "true", NULL},   {"TRUE", "true", NULL},
                                      {"yes", "true", NULL},    {"False", "false", NULL},
                                      {"FALSE", "false", NULL}, {"no", "false", NULL},
                                      {"None", "null", NULL},   {"NULL", "null", NULL},
                                      {"nil", "null", NULL},    {0}};
    Module *module = lowering->module;
    Diagnostic *diagnostic =
        diag(module->diags, E_UNKNOWN_VARIABLE, span, "nothing assigns the variable `%.*s`", STR_ARG(name));
    Suggestion suggestion;
    suggest_start(&suggestion, module, name);
    if (lowering->function)
        suggest_symbols(&suggestion, SYM_VARIABLE, lowering->function->scope);
    suggest_symbols(&suggestion, SYM_VARIABLE, NULL);
    if (advise_on_habit(module, diagnostic, span, constants))
        return;
    if (name.length > 3)
        suggest_words(&suggestion, (const char *const[]){"true", "false", NULL});
    bool is_near = suggest_finish(&suggestion, diagnostic, span).length;
    if (symbol_find(module, SYM_FUNCTION, lowering->page, module_intern(module, name)))
        diag_note(diagnostic, NO_SPAN, "to call the function of that name, write `%.*s()`", STR_ARG(name));
    else if (symbol_find(module, SYM_ROLE, NULL, module_intern(module, name)))
        diag_note(diagnostic, NO_SPAN, "a role is named with `$`, as in `$%.*s`", STR_ARG(name));
    else if (!is_near)
        diag_note(diagnostic, NO_SPAN, "if this is text or the name of something, write `\"%.*s\"`", STR_ARG(name));
}

static void warn_unset(KscLowering *lowering, Facts *facts, const Expr *name, const char *problem) {
    if (facts->warned || ksc_is_suppressed(lowering, name->text))
        return;
    facts->warned = true;
    Diagnostic *diagnostic = diag(lowering->module->diags, W_UNSET_VARIABLE, name->span, "`%.*s` %s",
                                  STR_ARG(text_of(lowering->source, name->span)), problem);
    Suggestion suggestion;
    suggest_start(&suggestion, lowering->module, name->text);
    suggest_symbols(&suggestion, facts->variable->symbol->kind, NULL);
    suggest_finish(&suggestion, diagnostic, ksc_name_span(lowering, name));
}

static Typed lower_read(KscLowering *lowering, const Expr *name) {
    Facts *facts = ksc_variable(lowering, name);
    symbol_refer(lowering->module, facts->variable->symbol, ksc_name_span(lowering, name), USE_READ);
    bool written = facts->assigned || facts->updated;
    if (!written && name->kind == EXPR_PERSISTENT)
        warn_unset(lowering, facts, name, "is read but never written");
    else if (!written && !ksc_is_suppressed(lowering, name->text))
        report_unknown_variable(lowering, name->span, name->text);
    return (Typed){ir_load(lowering->module, name->span, facts->variable), known_type(facts)};
}

static void check_numeric(KscLowering *lowering, Type known, Span span) {
    if (known & CONTAINERS)
        diag(lowering->module->diags, E_TYPE_MISMATCH, span, "%s cannot be used as a number",
             type_phrase(lowering->module->arena, known));
}

/* Checks the two sides of an arithmetic operator or an ordering, and gives the type of an arithmetic result. */
static Type check_arithmetic(KscLowering *lowering, Op op, Type left, Span left_span, Typed right) {
    if (op == IR_ADD && (left == TYPE_STRING || right.known == TYPE_STRING))
        return TYPE_STRING;
    if (op == IR_ADD && (!left || !right.known))
        return TYPE_NONE;
    check_numeric(lowering, left, left_span);
    check_numeric(lowering, right.known, right.node->span);
    if (op == IR_DIVIDE && right.node->op == IR_NUMBER && right.node->number == 0)
        diag(lowering->module->diags, E_DIVISION_BY_ZERO, right.node->span, "this divides by zero");
    return TYPE_NUMBER;
}

static Node *lower_all(KscLowering *lowering, Op op, const Expr *expr) {
    Node *node = ir_node(lowering->module, op, expr->span, NULL, expr->operands.count), **next = node->operands;
    FOR_LINKED (const Expr, operand, expr->operands)
        *next++ = ksc_lower_value(lowering, operand).node;
    return node;
}

static Typed lower_operator(KscLowering *lowering, const Expr *expr) {
    Module *module = lowering->module;
    Op op = expr->op;
    if (op == IR_NOT || op == IR_AND || op == IR_OR)
        return (Typed){lower_all(lowering, op, expr), TYPE_BOOLEAN};
    const Expr *first = expr->operands.first;
    Typed left = ksc_lower_value(lowering, first);
    if (op == IR_NEGATE) {
        check_numeric(lowering, left.known, first->span);
        return (Typed){first->kind == EXPR_NUMBER ? ir_number(module, expr->span, -first->number)
                                                  : IR(module, op, expr->span, left.node),
                       TYPE_NUMBER};
    }
    Typed right = ksc_lower_value(lowering, expr->operands.last);
    Node *node = IR(module, op, expr->span, left.node, right.node);
    if (ir_ops[op].result == TYPE_BOOLEAN) {
        ksc_check_comparison(lowering, expr);
        cast_compare(module, node, left.node, right.node, right.known);
        cast_compare(module, node, right.node, left.node, left.known);
    }
    if (op == IR_EQUAL || op == IR_UNEQUAL)
        return (Typed){node, TYPE_BOOLEAN};
    Type known = check_arithmetic(lowering, op, left.known, first->span, right);
    return (Typed){node, op == IR_ADD ? known : ir_ops[op].result};
}

/* Fills in the container and the key of a node that reads or stores an element. */
static Node *lower_access(KscLowering *lowering, const Expr *element, Node *node) {
    Diagnostics *diags = lowering->module->diags;
    Typed container = ksc_lower_value(lowering, element->operands.first);
    Typed key = ksc_lower_value(lowering, element->operands.last);
    node->operands[0] = container.node;
    node->operands[1] = key.node;
    if (!container.known || container.known == TYPE_OBJECT)
        return node;
    bool stores = node->op == IR_STORE_ELEMENT;
    bool reads_length = !stores && key.node->op == IR_STRING && str_is(node_text(key.node), "length");
    const char *phrase = type_phrase(lowering->module->arena, container.known);
    if (!(container.known & (TYPE_ARRAY | TYPE_STRING)))
        diag(diags, E_TYPE_MISMATCH, element->span, "%s has no elements or properties", phrase);
    else if (stores && container.known == TYPE_STRING)
        diag(diags, E_TYPE_MISMATCH, element->span, "a string cannot be changed");
    else if (key.node->op == IR_STRING && !stores && !reads_length)
        diag_note(diag(diags, E_TYPE_MISMATCH, key.node->span, "%s has no property `%.*s`", phrase,
                       STR_ARG(node_text(key.node))),
                  NO_SPAN, "its only property is `length`, which can be read but not set");
    else if (key.known && key.known != TYPE_NUMBER && !reads_length)
        diag_note(diag(diags, E_TYPE_MISMATCH, key.node->span, "%s takes a number as its index", phrase), NO_SPAN,
                  "its only property is `length`, which can be read but not set");
    return node;
}

static Node *lower_object(KscLowering *lowering, const Expr *expr) {
    Node *node = ir_node(lowering->module, IR_OBJECT, expr->span, NULL, expr->operands.count / 2);
    ksc_check_keys(lowering, expr);
    Node **next = node->operands;
    for (const Expr *key = expr->operands.first; key; key = key->next->next)
        *next++ = layout_field(lowering->module, key->span, key->text, ksc_lower_value(lowering, key->next).node);
    return node;
}

/* The parser wraps each `{...}` of a line in a template of its own, to tell it from plain text. */
static Node *lower_template(KscLowering *lowering, const Expr *line) {
    Node *node = ir_node(lowering->module, IR_TEMPLATE, line->span, NULL, line->operands.count);
    Node **next = node->operands;
    FOR_LINKED (const Expr, piece, line->operands) {
        *next = ksc_lower_value(lowering, piece->kind == EXPR_TEMPLATE ? piece->operands.first : piece).node;
        (*next++)->flags |= piece->kind == EXPR_TEMPLATE ? 0 : NODE_PROSE;
    }
    return node;
}

static Typed lower_role(KscLowering *lowering, const Expr *expr) {
    Module *module = lowering->module;
    const Expr *role = expr->operands.first, *member = role->next;
    Typed argument =
        member->next ? ksc_lower_value(lowering, member->next) : (Typed){ir_null(module, expr->span), TYPE_NULL};
    Node *node = cast_use(module, expr->span, (RoleAction)expr->op, ir_string(module, role->span, role->text),
                          ir_string(module, member->span, member->text), argument.node, argument.known);
    if (expr->op != ROLE_READ)
        return (Typed){node, TYPE_BOOLEAN};
    const Module *world = module->game ? module->game->world : NULL;
    return (Typed){node, world ? cast_read_type(module, world, node) : TYPE_NONE};
}

Typed ksc_lower_value(KscLowering *lowering, const Expr *expr) {
    Module *module = lowering->module;
    switch ((ExprKind)expr->kind) {
    case EXPR_BOOLEAN: return (Typed){ir_boolean(module, expr->span, expr->number != 0), TYPE_BOOLEAN};
    case EXPR_NUMBER: return (Typed){ir_number(module, expr->span, expr->number), TYPE_NUMBER};
    case EXPR_STRING: return (Typed){ir_string(module, expr->span, expr->text), TYPE_STRING};
    case EXPR_NAME:
    case EXPR_PERSISTENT: return lower_read(lowering, expr);
    case EXPR_OPERATOR: return lower_operator(lowering, expr);
    case EXPR_ARRAY: return (Typed){lower_all(lowering, IR_ARRAY, expr), TYPE_ARRAY};
    case EXPR_OBJECT: return (Typed){lower_object(lowering, expr), TYPE_OBJECT};
    case EXPR_ELEMENT:
        return (Typed){lower_access(lowering, expr, ir_node(module, IR_ELEMENT, expr->span, NULL, 2)), TYPE_NONE};
    case EXPR_CALL: return ksc_lower_call(lowering, expr);
    case EXPR_TEMPLATE: return (Typed){lower_template(lowering, expr), TYPE_STRING};
    case EXPR_ROLE: return lower_role(lowering, expr);
    case EXPR_NULL: break;
    }
    return (Typed){ir_null(module, expr->span), TYPE_NULL};
}

static void check_store(KscLowering *lowering, Facts *facts, const Expr *target, Type stored, Span span) {
    Type allowed = facts->annotation.types ? facts->annotation.types : facts->known;
    if (!stored || stored == TYPE_NULL || (stored & allowed))
        return;
    if (!allowed) {
        facts->known = facts->variable->symbol->type = facts->parameter || facts->is_set_by_pages ? TYPE_NONE : stored;
        facts->known_from = target->span;
        return;
    }
    Diagnostic *diagnostic =
        diag(lowering->module->diags, E_TYPE_MISMATCH, span, "`%.*s` holds %s, and cannot take %s",
             STR_ARG(text_of(lowering->source, target->span)), type_phrase(lowering->module->arena, allowed),
             type_phrase(lowering->module->arena, stored));
    if (facts->annotation.types)
        diag_note(diagnostic, facts->annotation.span, "its type is given here");
    else
        diag_note(diagnostic, facts->known_from, "a variable keeps the type of its first value, which it gets here");
}

static Node *lower_element_store(KscLowering *lowering, const Stmt *stmt) {
    Node *node = ir_with_index(ir_node(lowering->module, IR_STORE_ELEMENT, stmt->span, NULL, 3), stmt->assign.op);
    lower_access(lowering, stmt->assign.target, node);
    Typed value = ksc_lower_value(lowering, stmt->assign.value);
    if (stmt->assign.op)
        check_arithmetic(lowering, stmt->assign.op, TYPE_NONE, stmt->span, value);
    node->operands[2] = value.node;
    return node;
}

Node *ksc_lower_assignment(KscLowering *lowering, const Stmt *stmt) {
    const Expr *target = stmt->assign.target;
    if (target->kind == EXPR_ELEMENT)
        return lower_element_store(lowering, stmt);
    Op op = stmt->assign.op;
    Facts *facts = ksc_variable(lowering, target);
    Typed value = ksc_lower_value(lowering, stmt->assign.value);
    Type stored = op ? check_arithmetic(lowering, op, known_type(facts), target->span, value) : value.known;
    check_store(lowering, facts, target, stored, value.node->span);
    if (!op) {
        kaede_check_reversed_update(lowering->module, stmt->assign.value->span);
        return ir_store(lowering->module, stmt->span, facts->variable, value.node);
    }
    if (!facts->assigned && target->kind == EXPR_NAME)
        warn_unset(lowering, facts, target, "is changed here, but no `=` ever assigns it");
    return ir_update(lowering->module, stmt->span, facts->variable, op, value.node);
}
