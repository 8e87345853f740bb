/* Calls: of the script's own functions, of utilities, and of commands. */
#include "frontends/kaede/ksc/lower.h"

#include "frontends/common/habits.h"
#include "frontends/kaede/arguments.h"
#include "ir/names/suggest.h"
#include "support/tables/faults.h"

/* A call whose arguments are lowered. They are the operands of `node`, whose Op is not settled yet. */
typedef struct Call {
    const Expr *syntax;
    Span name;
    Node *node;
    Type *known;
} Call;

static Call start_call(KscLowering *lowering, const Expr *syntax) {
    uint32_t count = syntax->operands.count, i = 0;
    Call call = {syntax, ksc_name_span(lowering, syntax), ir_node(lowering->module, IR_FAIL, syntax->span, NULL, count),
                 NEW_ARRAY(lowering->module->arena, Type, count)};
    FOR_LINKED (const Expr, argument, syntax->operands) {
        Typed value = ksc_lower_value(lowering, argument);
        call.node->operands[i] = value.node;
        call.known[i++] = value.known;
    }
    return call;
}

static Node *settle(const Call *call, Op op) {
    call->node->op = op;
    call->node->type = ir_ops[op].result;
    return call->node;
}

static Node *fail(const Call *call, FaultKind kind, const char *message) {
    return ir_with_index(ir_with_text(call->node, str_from(message)), kind);
}

static Diagnostic *report_count(KscLowering *lowering, const Call *call, uint32_t least, uint32_t most) {
    const char *wanted = least == most ? str_format(lowering->module->arena, "%u argument%s", most, plural(most))
                                       : str_format(lowering->module->arena, "%u to %u arguments", least, most);
    return diag(lowering->module->diags, E_ARITY, call->name, "`%.*s` takes %s, not %u", STR_ARG(call->syntax->text),
                wanted, call->node->count);
}

static Node *fail_count(KscLowering *lowering, const Call *call, uint32_t wanted) {
    return fail(call, FAULT_RUNTIME,
                str_format(lowering->module->arena, "%.*s()の引数の数が正しくありません（%u個必要ですが、%u個です）",
                           STR_ARG(call->syntax->text), wanted, call->node->count));
}

static void check_argument_type(KscLowering *lowering, const Call *call, uint32_t i, Type wanted, const char *name) {
    if (!call->known[i] || (call->known[i] & wanted))
        return;
    const char *which = name ? str_format(lowering->module->arena, "the `%s`", name)
                             : str_format(lowering->module->arena, "argument %u", i + 1);
    diag(lowering->module->diags, E_TYPE_MISMATCH, call->node->operands[i]->span, "%s of `%.*s` must be %s, not %s",
         which, STR_ARG(call->syntax->text), type_phrase(lowering->module->arena, wanted),
         type_phrase(lowering->module->arena, call->known[i]));
}

static Node *fail_no_value(KscLowering *lowering, const Call *call, const KscFunction *sub) {
    Str name = call->syntax->text;
    Diagnostic *diagnostic = diag(lowering->module->diags, E_NO_VALUE, call->name, "the %s `%.*s` gives no value",
                                  sub ? "`sub`" : "command", STR_ARG(name));
    diagnostic->name = sub ? name : STR("");
    if (sub)
        diag_note(diagnostic, sub->syntax->span, "define it with `def` to return one");
    return fail(call, FAULT_RUNTIME, str_format(lowering->module->arena, "%.*s()は値を返しません", STR_ARG(name)));
}

static Node *call_function(KscLowering *lowering, const Call *call, const KscFunction *callee, bool as_value) {
    uint32_t wanted = callee->parameters.count;
    symbol_refer(lowering->module, callee->scope, call->name, USE_READ);
    if (call->node->count != wanted)
        diag_note(report_count(lowering, call, wanted, wanted), callee->syntax->span, "defined here");
    if (as_value && !callee->syntax->function.gives_value)
        return fail_no_value(lowering, call, callee);
    if (call->node->count != wanted)
        return fail_count(lowering, call, wanted);
    for (uint32_t i = 0; i < wanted; i++) {
        const Facts *parameter = callee->parameters.items[i];
        if (parameter->annotation.types && call->known[i] != TYPE_NULL)
            check_argument_type(lowering, call, i, parameter->annotation.types, parameter->variable->name->text);
    }
    call->node->function = callee->function;
    return settle(call, IR_CALL);
}

/* UTILITY_COUNT if there is none. */
static uint32_t utility_named(Str name) {
    uint32_t id = 0;
    while (id < UTILITY_COUNT && !str_is(name, utilities[id].name))
        id++;
    return id;
}

static Typed call_utility(KscLowering *lowering, const Call *call, UtilityId id) {
    const Utility *utility = &utilities[id];
    if (call->node->count != utility->parameter_count) {
        report_count(lowering, call, utility->parameter_count, utility->parameter_count);
        return (Typed){fail_count(lowering, call, utility->parameter_count), TYPE_NONE};
    }
    for (uint32_t i = 0; i < utility->parameter_count; i++)
        check_argument_type(lowering, call, i, utility->parameters[i], NULL);
    Node *node = ir_with_index(settle(call, IR_UTILITY), id);
    node->type = utility->result;
    return (Typed){node, utility->result == TYPE_ANY ? TYPE_NONE : utility->result};
}

static Typed call_builtin(KscLowering *lowering, const Call *call, const Builtin *builtin, bool as_value) {
    Module *module = lowering->module;
    uint32_t count = call->node->count;
    if (count < builtin->required || count > builtin->parameter_count) {
        diag_note(report_count(lowering, call, builtin->required, builtin->parameter_count), NO_SPAN, "it is `%s`",
                  builtin_signature(module->arena, builtin));
        return (Typed){
            fail_count(lowering, call, count < builtin->required ? builtin->required : builtin->parameter_count),
            TYPE_NONE};
    }
    if (as_value && !builtin->result)
        return (Typed){fail_no_value(lowering, call, NULL), TYPE_NONE};
    Function *function = builtin_specialised(module, builtin, call->node->operands);
    function = function ? function : builtin_function(module, &lowering->builtins, builtin);
    Node *node = ir_node(module, IR_CALL, call->node->span, NULL, function->parameter_count);
    node->function = function;
    for (uint32_t i = 0; i < node->count; i++) {
        const Node *argument = node->operands[i] =
            i < count ? call->node->operands[i] : ir_number(module, node->span, 1);
        if (i < count)
            check_argument_type(lowering, call, i, builtin->parameters[i].type, builtin->parameters[i].name);
        if (i >= builtin->required && argument->op == IR_NUMBER && argument->number < 0)
            diag(module->diags, E_BAD_ARGUMENT, argument->span, "a count of items cannot be negative");
    }
    return (Typed){node, builtin->result == TYPE_ANY ? TYPE_NONE : builtin->result};
}

/* Without `later_names`, only those that the reference interpreter has. */
static void offer_callables(const KscLowering *lowering, Suggestion *suggestion, bool later_names) {
    suggest_symbols(suggestion, SYM_FUNCTION, lowering->page);
    for (uint32_t i = 0; i < script_command_count; i++)
        if (later_names || !script_commands[i].gives_way)
            suggest_offer(suggestion, str_from(script_commands[i].name));
    for (uint32_t i = 0; i < UTILITY_COUNT; i++)
        suggest_offer(suggestion, str_from(utilities[i].name));
    for (uint32_t i = 0; later_names && i < BUILTIN_COUNT; i++)
        suggest_offer(suggestion, str_from(ksc_builtins[i].name));
}

#define SAYING "text is shown between a line `#speaker` and a line that is only `#`"

static const Habit foreign_calls[] = {{"print", NULL, SAYING},
                                      {"say", NULL, SAYING},
                                      {"message", NULL, SAYING},
                                      {"text", NULL, SAYING},
                                      {"goto", "jump", NULL},
                                      {"sleep", "wait", NULL},
                                      {"append", "push", NULL},
                                      {"length", "len", NULL},
                                      {"size", "len", NULL},
                                      {"sound", "se", NULL},
                                      {"music", "bgm", NULL},
                                      {"background", "bg", NULL},
                                      {0}};

/* The run-time error has suggestions too, on a line of their own, and by the reference's rule. */
static Node *call_unknown(KscLowering *lowering, const Call *call) {
    Module *module = lowering->module;
    Str name = call->syntax->text;
    Suggestion suggestion;
    suggest_start(&suggestion, module, name);
    offer_callables(lowering, &suggestion, true);
    if (!ksc_is_suppressed(lowering, name)) {
        Diagnostic *diagnostic = diag(module->diags, E_UNKNOWN_FUNCTION, call->name,
                                      "there is no function or command `%.*s`", STR_ARG(name));
        if (symbol_find(module, SYM_LABEL, lowering->page, module_intern(module, name)))
            diag_note(diagnostic, NO_SPAN, "that is a label: write `call(\"%.*s\")`", STR_ARG(name));
        else if (symbol_find(module, SYM_VARIABLE, NULL, module_intern(module, name)))
            diag_note(diagnostic, NO_SPAN, "that is a variable: an element is read as `%.*s[0]`", STR_ARG(name));
        if (!advise_on_habit(module, diagnostic, call->name, foreign_calls))
            suggest_finish(&suggestion, diagnostic, call->name);
    }
    nearest_start(&suggestion.nearest, &nearest_script_rule, name);
    offer_callables(lowering, &suggestion, false);
    Buf message = {.arena = module->arena};
    buf_printf(&message, "未定義の関数: %.*s", STR_ARG(name));
    for (uint32_t i = 0; i < suggestion.nearest.count; i++)
        buf_printf(&message, "%s%.*s", i ? ", " : "\n候補: ", STR_ARG(suggestion.nearest.found[i]));
    return fail(call, FAULT_REFERENCE, buf_str(&message).data);
}

static Typed call_other(KscLowering *lowering, const Call *call, bool as_value) {
    Name name = module_intern(lowering->module, call->syntax->text);
    const Symbol *symbol = symbol_find(lowering->module, SYM_FUNCTION, lowering->page, name);
    if (symbol)
        return (Typed){call_function(lowering, call, map_get(&lowering->facts, key_of_pointer(symbol)), as_value),
                       TYPE_NONE};
    const Builtin *builtin = builtin_find(name_str(name));
    if (builtin)
        return call_builtin(lowering, call, builtin, as_value);
    uint32_t id = utility_named(name_str(name));
    return id == UTILITY_COUNT ? (Typed){call_unknown(lowering, call), TYPE_NONE} : call_utility(lowering, call, id);
}

/* The script's own function comes first. One that wrongly takes a command's name has been reported, and calls of it are
 * not reported again. */
static const ScriptCommand *command_for(KscLowering *lowering, const Call *call) {
    Module *module = lowering->module;
    const ScriptCommand *command = script_command_find(call->syntax->text);
    if (!command || symbol_find(module, SYM_FUNCTION, lowering->page, module_intern(module, call->syntax->text)))
        return NULL;
    if (command->op->flow == COMMAND_RETURN && lowering->function && !lowering->damaged)
        diag_note(diag(module->diags, E_MISPLACED, call->name, "`ret()` cannot stand in a function"), NO_SPAN,
                  "`ret()` ends a `call()` of a label; a function ends with `return`");
    return command;
}

Typed ksc_lower_call(KscLowering *lowering, const Expr *syntax) {
    Call call = start_call(lowering, syntax);
    if (command_for(lowering, &call))
        return (Typed){fail_no_value(lowering, &call, NULL), TYPE_NONE};
    return call_other(lowering, &call, true);
}

static CommandValue argument_value(const Call *call, uint32_t i) {
    const Node *node = call->node->operands[i];
    if (node->op == IR_NUMBER)
        return (CommandValue){.type = TYPE_NUMBER, .number = node->number};
    if (node->op == IR_STRING)
        return (CommandValue){.type = TYPE_STRING, .text = node_text(node)};
    return (CommandValue){.type = call->known[i] ? call->known[i] : TYPE_ANY, .computed = true};
}

static void check_command_argument(KscLowering *lowering, const Call *call, uint32_t i,
                                   const CommandParameter *wanted) {
    CommandValue value = argument_value(call, i);
    ArgumentProblem problem = script_argument_check(wanted->kind, value);
    if (call->node->operands[i]->op == IR_STRING)
        ksc_check_backslashes(lowering, call->node->operands[i]->span);
    if (call->node->operands[i]->op == IR_NUMBER && wanted->kind == PARAMETER_TIME)
        ksc_check_time(lowering, call->node->operands[i]);
    if (problem == ARGUMENT_TYPE)
        check_argument_type(lowering, call, i, script_parameter_type(wanted->kind), wanted->name);
    else if (problem)
        kaede_bad_argument(lowering->module, call->node->operands[i]->span, problem, value.text);
}

static Node *present(Module *module, Span span, const ScriptCommand *command, const CommandOutcome *outcome) {
    Node *node =
        ir_with_text(ir_node(module, IR_PRESENT, span, NULL, outcome->field_count), str_from(command->op->name));
    for (uint32_t i = 0; i < outcome->field_count; i++) {
        const CommandField *field = &outcome->fields[i];
        node->operands[i] =
            layout_field(module, span, str_from(field->name), layout_constant(module, span, field->value));
    }
    return node;
}

/* A label that does not exist is left as its name, for the run to fail on. */
static Node *label_operand(KscLowering *lowering, Node *value) {
    Module *module = lowering->module;
    if (value->op != IR_STRING)
        return ksc_qualify_label(lowering, value);
    Name name = module_intern(module, node_text(value));
    Span inside = {value->span.file, value->span.start + 1, value->span.end - 1};
    if (ksc_is_suppressed(lowering, node_text(value)))
        return value;
    if (!symbol_find(module, SYM_LABEL, lowering->page, name) &&
        symbol_find(module, SYM_FUNCTION, lowering->page, name)) {
        diag_note(symbol_unknown(module, SYM_LABEL, lowering->page, name, inside, E_UNKNOWN_LABEL), NO_SPAN,
                  "to call the function of that name, write `%.*s()`", STR_ARG(node_text(value)));
        return value;
    }
    const Symbol *label = symbol_resolve(module, SYM_LABEL, lowering->page, name, inside, E_UNKNOWN_LABEL);
    return label ? ir_target(module, value->span, label->declaration) : value;
}

static void emit_battle(KscLowering *lowering, const Call *call) {
    Module *module = lowering->module;
    Span span = call->syntax->span;
    Block *after = ir_block(module);
    Node *node = IR(module, IR_BATTLE, span, call->node->operands[0], NULL, NULL, ir_target(module, span, after));
    for (uint32_t i = 1; i < call->node->count; i++) {
        Node *label = call->node->operands[i];
        if (label->op != IR_STRING || node_text(label).length)
            node->operands[i] = label_operand(lowering, label);
    }
    layout_statement(lowering->builder, node);
    ir_start_block(lowering->builder, after);
}

static void emit_command(KscLowering *lowering, const Call *call, const ScriptCommand *command) {
    Module *module = lowering->module;
    Node *node = call->node;
    uint32_t most = script_command_parameter_count(command);
    CommandValue values[COMMAND_MOST_PARAMETERS] = {{0}};
    bool computed = false;
    for (uint32_t i = 0; i < MIN(node->count, most); i++) {
        check_command_argument(lowering, call, i, &command->parameters[i]);
        values[i] = argument_value(call, i);
        computed |= values[i].computed;
        /* What is known of a variable's type is not a promise, so only the run may reject its value. */
        values[i].type = values[i].computed ? TYPE_ANY : values[i].type;
    }
    CommandOutcome outcome = script_command_apply(command, values, node->count);
    if (outcome.problem == ARGUMENT_COUNT) {
        Buf signature = {.arena = module->arena};
        script_command_add_signature(&signature, command);
        diag_note(report_count(lowering, call, command->required, most), NO_SPAN, "it is `%s`",
                  buf_str(&signature).data);
    }
    if (command->op->flow == COMMAND_PRESENT && computed) {
        node = ir_with_text(settle(call, IR_COMMAND), call->syntax->text);
    } else if (outcome.problem) {
        node = fail(call, outcome.problem == ARGUMENT_TYPE ? FAULT_TYPE : FAULT_RUNTIME,
                    script_command_message(module->arena, command, &outcome));
    } else if (command->op->flow == COMMAND_PRESENT) {
        node = present(module, node->span, command, &outcome);
    } else if (command->op->flow == COMMAND_BATTLE) {
        emit_battle(lowering, call);
        return;
    } else if (command->op->flow == COMMAND_RETURN) {
        settle(call, IR_RESUME);
    } else {
        settle(call, command->op->flow == COMMAND_JUMP ? IR_JUMP : IR_GOSUB);
        node->operands[0] = label_operand(lowering, node->operands[0]);
    }
    if (node->op == IR_GOSUB)
        ksc_emit_gosub(lowering, node);
    else
        layout_statement(lowering->builder, node);
}

void ksc_lower_call_statement(KscLowering *lowering, const Expr *syntax) {
    Call call = start_call(lowering, syntax);
    const ScriptCommand *command = command_for(lowering, &call);
    if (command)
        emit_command(lowering, &call, command);
    else
        layout_statement(lowering->builder, call_other(lowering, &call, false).node);
}
