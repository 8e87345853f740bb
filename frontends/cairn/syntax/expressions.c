/* The parser's actions for the expressions of `logic` lines. The grammar takes any operands in a call, so that a wrong
 * one can be answered with the right way to write it. After a fault a plain signal stands in for the expression. */
#include "frontends/cairn/syntax/parsing.h"

static const LogicExpr *stand_in(CairnParser *parser, Span span) {
    LogicExpr *expression = NEW(parser->module->arena, LogicExpr);
    expression->signal = (CairnWord){span, LITERAL_WORD, {module_intern(parser->module, STR("_"))}};
    return expression;
}

static const LogicExpr *finish(CairnParser *parser, Span span, LogicExpr expression) {
    for (uint32_t i = 0; i < logic_operand_count(&expression); i++)
        expression.depth = MAX(expression.depth, 1 + expression.operands[i]->depth);
    if (expression.depth <= CAIRN_EXPRESSION_LIMIT)
        return arena_copy(parser->module->arena, &expression, sizeof expression);
    cairn_fault(parser, FAULT_OF_GRAMMAR, span, "give a part of it a `logic` line of its own",
                "this expression is more than %d deep", CAIRN_EXPRESSION_LIMIT);
    return expression.operands[0];
}

const LogicExpr *cairn_gate(CairnParser *parser, GateKind gate, Span span, const LogicExpr *left,
                            const LogicExpr *right) {
    return finish(parser, span, (LogicExpr){.gate = gate, .operands = {left, right}});
}

/* Puts the operand at `position` into the call. Gives what is wrong with it, or NULL. */
static const char *take_operand(LogicExpr *call, const CallOperand *operand, uint32_t position) {
    const GateInfo *info = &gate_kinds[call->gate];
    if (info->takes_number && position == info->input_count) {
        call->number = (uint32_t)operand->number;
        return operand->number < 1 || operand->number > UINT32_MAX ? "this must be a number from 1 to 4294967295"
                                                                   : NULL;
    }
    if (position >= info->input_count)
        return "this operand is one too many";
    if (!operand->value)
        return "this must be a signal, not a number";
    if (info->input_count == 1) {
        call->operands[0] = operand->value;
        return operand->port ? "this operand takes no name" : NULL;
    }
    for (uint32_t port = 0; operand->port && port < info->input_count; port++) {
        if (!str_is(name_str(operand->port), info->ports[port]))
            continue;
        bool repeated = call->operands[port] != NULL;
        call->operands[port] = operand->value;
        return repeated ? "this operand is given twice" : NULL;
    }
    return operand->port ? "there is no operand of this name" : "this operand needs its name";
}

const LogicExpr *cairn_call(CairnParser *parser, CairnWord name, Span span, CallOperands operands) {
    LogicExpr call = {.gate = gate_kind_named(name_str(name.name))};
    const GateInfo *info = &gate_kinds[call.gate];
    const char *fault = NULL;
    Span blamed = span;
    for (uint32_t i = 0; i < operands.count && !fault; i++) {
        fault = take_operand(&call, &operands.items[i], i);
        blamed = fault ? operands.items[i].span : span;
    }
    if (!fault && operands.count < (uint32_t)info->input_count + info->takes_number)
        fault = "this call lacks an operand";
    if (!fault)
        return finish(parser, name.span, call);
    cairn_fault(parser, FAULT_OF_GRAMMAR, blamed,
                str_format(parser->module->arena, "it is written as in %s", info->call), "%s", fault);
    return stand_in(parser, span);
}
