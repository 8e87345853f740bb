/* The first walk: labels, functions and variables can all be used above the place that declares them. */
#include "frontends/common/parsing.h"
#include "frontends/kaede/kaede.h"
#include "frontends/kaede/ksc/lower.h"
#include "ir/build.h"
#include "ir/declarations/scenes.h"

static Facts *new_facts(KscLowering *lowering, Symbol *symbol, Variable *variable) {
    Facts *facts = NEW(lowering->module->arena, Facts);
    facts->variable = variable;
    variable->symbol = symbol;
    symbol->declaration = variable;
    map_put(lowering->module->arena, &lowering->facts, key_of_pointer(symbol), facts);
    return facts;
}

/* The facts of a variable that the pages of the work have made. */
static Facts *adopt_variable(KscLowering *lowering, Symbol *symbol) {
    Variable *shared = symbol->declaration;
    Facts *facts = new_facts(lowering, symbol, layout_view(lowering->module, shared, false));
    symbol->declaration = shared;
    facts->assigned = facts->is_set_by_pages = symbol->declared;
    return facts;
}

Facts *ksc_variable(KscLowering *lowering, const Expr *name) {
    Module *module = lowering->module;
    Name word = module_intern(module, name->text);
    bool persistent = name->kind == EXPR_PERSISTENT;
    SymbolKind kind = persistent ? SYM_PERSISTENT : SYM_VARIABLE;
    Symbol *symbol = lowering->function ? symbol_find(module, kind, lowering->function->scope, word) : NULL;
    if (!symbol)
        symbol = symbol_find(module, kind, NULL, word);
    Facts *facts = symbol ? map_get(&lowering->facts, key_of_pointer(symbol)) : NULL;
    if (symbol)
        return facts ? facts : adopt_variable(lowering, symbol);
    symbol = symbol_mention(module, kind, NULL, word, NO_SPAN, USE_READ);
    symbol->span = ksc_name_span(lowering, name);
    return new_facts(lowering, symbol, ir_global(module, word, persistent ? STORAGE_PERSISTENT : STORAGE_GLOBAL));
}

bool ksc_is_suppressed(const KscLowering *lowering, Str name) {
    Name found = lowering->damaged ? intern_find(&lowering->module->names, name) : NULL;
    return found && map_get(&lowering->suppressed, found->id);
}

static void suppress_names(KscLowering *lowering, Str text) {
    for (size_t start = 0, end; start < text.length; start = end + 1) {
        for (end = start; end < text.length && is_word_byte(text.data[end]);)
            end++;
        Name name = module_intern(lowering->module, str_slice(text, start, end));
        map_put(lowering->module->arena, &lowering->suppressed, name->id, name);
    }
}

static Facts *declare_local(KscLowering *lowering, const Stmt *let) {
    Module *module = lowering->module;
    const KscFunction *function = lowering->function;
    Name name = module_intern(module, let->assign.target->text);
    Symbol *symbol = symbol_mention(module, SYM_VARIABLE, function->scope, name, NO_SPAN, USE_READ);
    if (symbol->declaration && let->assign.value)
        return map_get(&lowering->facts, key_of_pointer(symbol));
    return new_facts(lowering, symbol, ir_local(module, function->function, name));
}

/* The depth is bounded by the parser's stack here, and by the stated limit from declare_statements on. */
static void declare_locals(KscLowering *lowering, Stmts statements) {
    FOR_LINKED (const Stmt, stmt, statements) {
        const Stmt *first = stmt->kind == STMT_LOOP ? stmt->loop.start : stmt;
        const Stmt *second = stmt->kind == STMT_LOOP ? stmt->loop.step : NULL;
        if (first && first->kind == STMT_ASSIGN && first->assign.let)
            declare_local(lowering, first);
        if (second && second->assign.let)
            declare_local(lowering, second);
        if (stmt->kind != STMT_FUNCTION)
            declare_locals(lowering, stmt->body);
    }
}

static void annotate(KscLowering *lowering, Facts *facts, Annotation annotation) {
    if (!facts->annotation.types) {
        facts->annotation = annotation;
        facts->variable->symbol->type = annotation.types;
        facts->variable->allowed = annotation.types == TYPE_NULL ? TYPE_NULL : annotation.types & ~TYPE_NULL;
    } else if (annotation.types != facts->annotation.types) {
        Arena *arena = lowering->module->arena;
        Diagnostic *diagnostic = diag(lowering->module->diags, E_TYPE_MISMATCH, annotation.span,
                                      "`%s` cannot be both `%s` and `%s`", facts->variable->name->text,
                                      type_name(arena, facts->annotation.types), type_name(arena, annotation.types));
        diag_note(diagnostic, facts->annotation.span, "an annotation holds for the whole script");
    }
}

static void declare_assignment(KscLowering *lowering, const Stmt *stmt) {
    if (!stmt || stmt->assign.target->kind == EXPR_ELEMENT)
        return;
    Facts *facts = ksc_variable(lowering, stmt->assign.target);
    Symbol *symbol = facts->variable->symbol;
    symbol_mention(lowering->module, symbol->kind, symbol->scope, symbol->name,
                   ksc_name_span(lowering, stmt->assign.target),
                   symbol->declared || stmt->assign.op ? USE_WRITE : USE_DECLARE);
    *(stmt->assign.op ? &facts->updated : &facts->assigned) = true;
    if (!stmt->assign.op && stmt->assign.value && stmt->assign.value->kind == EXPR_STRING)
        VEC_PUSH(lowering->module->arena, &facts->texts, stmt->assign.value->text);
    else
        facts->is_computed = true;
    if (stmt->assign.annotation.types)
        annotate(lowering, facts, stmt->assign.annotation);
}

static Symbol *declare_function_name(KscLowering *lowering, const Stmt *stmt) {
    Module *module = lowering->module;
    Name name = module_intern(module, text_of(lowering->source, stmt->span));
    const ScriptCommand *command = script_command_find(name_str(name));
    if (command && !command->gives_way)
        diag_note(diag(module->diags, E_RESERVED_NAME, stmt->span, "`%s` is the name of a command", name->text),
                  NO_SPAN, "give the function another name");
    const Symbol *earlier = symbol_find(module, SYM_FUNCTION, lowering->page, name);
    if (!earlier)
        return symbol_mention(module, SYM_FUNCTION, lowering->page, name, stmt->span, USE_DECLARE);
    diag_note(diag(module->diags, E_DUPLICATE_FUNCTION, stmt->span, "the function `%s` is defined twice", name->text),
              earlier->span, "first defined here");
    Name unused = module_intern(module, str_from(str_format(module->arena, "%s@%u", name->text, stmt->span.start)));
    return symbol_mention(module, SYM_FUNCTION, lowering->page, unused, NO_SPAN, USE_READ);
}

static bool declare_statements(KscLowering *lowering, Stmts statements, uint32_t depth);

static bool declare_function(KscLowering *lowering, Stmt *stmt, uint32_t depth) {
    Module *module = lowering->module;
    KscFunction *declared = NEW(module->arena, KscFunction);
    Symbol *symbol = declare_function_name(lowering, stmt);
    Type result = stmt->function.gives_value ? TYPE_ANY : TYPE_NONE;
    Function *function = ir_function(module, symbol->name->text, stmt->span, result);
    *declared = (KscFunction){.syntax = stmt, .function = function, .scope = symbol};
    function->symbol = symbol;
    function->parameter_count = stmt->function.parameters.count;
    symbol->declaration = function;
    map_put(module->arena, &lowering->facts, key_of_pointer(symbol), declared);
    stmt->function.declared = declared;

    const KscFunction *outer = lowering->function;
    lowering->function = declared;
    FOR_LINKED (const Stmt, parameter, stmt->function.parameters) {
        Facts *facts = declare_local(lowering, parameter);
        facts->parameter = true;
        VEC_PUSH(module->arena, &declared->parameters, facts);
        declare_assignment(lowering, parameter);
    }
    declare_locals(lowering, stmt->body);
    bool fits = declare_statements(lowering, stmt->body, depth + 1);
    lowering->function = outer;
    return fits;
}

static void declare_role(Module *module, const Stmt *stmt, uint32_t depth) {
    const Expr *role = stmt->cast.role, *kind = stmt->cast.kind;
    if (depth)
        diag_note(diag(module->diags, E_MISPLACED, stmt->span, "`cast` cannot stand in a block"), NO_SPAN,
                  "a role holds for the whole story: move this to the top");
    cast_declare(module, ir_string(module, role->span, role->text), ir_string(module, kind->span, kind->text),
                 stmt->cast.is_tag);
}

static bool declare_statement(KscLowering *lowering, Stmt *stmt, uint32_t depth) {
    switch (stmt->kind) {
    case STMT_BROKEN: suppress_names(lowering, text_of(lowering->source, stmt->span)); break;
    case STMT_LABEL:
        stmt->label =
            layout_declare_label(lowering->module, lowering->page, text_of(lowering->source, stmt->span), stmt->span);
        break;
    case STMT_ASSIGN: declare_assignment(lowering, stmt); break;
    case STMT_LOOP:
        declare_assignment(lowering, stmt->loop.start);
        declare_assignment(lowering, stmt->loop.step);
        break;
    case STMT_CAST: declare_role(lowering->module, stmt, depth); break;
    case STMT_FUNCTION: return declare_function(lowering, stmt, depth);
    case STMT_DIALOGUE:
    case STMT_CALL:
    case STMT_RETURN:
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_IF:
    case STMT_CHOICE:
    case STMT_BRANCH: break;
    }
    return declare_statements(lowering, stmt->body, depth + (stmt->kind != STMT_IF));
}

static bool declare_statements(KscLowering *lowering, Stmts statements, uint32_t depth) {
    if (depth > KAEDE_NESTING_LIMIT && statements.first) {
        nested_too_deep(lowering->module, E_LIMIT, statements.first->span, KAEDE_NESTING_LIMIT);
        return false;
    }
    FOR_LINKED (Stmt, stmt, statements) {
        arena_prefetch_after(stmt);
        if (!declare_statement(lowering, stmt, depth))
            return false;
    }
    return true;
}

bool ksc_declare(KscLowering *lowering, Stmts script) {
    return declare_statements(lowering, script, 0);
}
