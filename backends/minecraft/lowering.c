#include "backends/minecraft/lowering.h"

#include "ir/suggest.h"

bool lowering_spend(Lowering *lowering, Span span, uint64_t cells, uint64_t work) {
    lowering->cells += cells;
    lowering->work += work;
    if (lowering->exhausted || (lowering->cells <= LOWERING_CELL_LIMIT && lowering->work <= LOWERING_WORK_LIMIT))
        return !lowering->exhausted;
    lowering->exhausted = true;
    Diagnostic *error =
        lowering->cells > LOWERING_CELL_LIMIT
            ? diag(lowering->diags, E_LIMIT, span, "this file builds more than %d cells in all", LOWERING_CELL_LIMIT)
            : diag(lowering->diags, E_LIMIT, span, "building this file paints or searches more than %d cells",
                   LOWERING_WORK_LIMIT);
    diag_note(error, NO_SPAN, "divide it into several files");
    return false;
}

Diagnostic *lowering_defer(Lowering *lowering, const Member *member, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *reason = str_vformat(lowering->arena, format, arguments);
    va_end(arguments);
    return diag(lowering->diags, W_DEFERRED_MEMBER, member->line, "this `%s` is not built: %s", member->keyword->text,
                reason);
}

static void explain_rule(Lowering *lowering, Diagnostic *finding, const ArgRule *rule, const MemberArg *arg) {
    diag_note(finding, NO_SPAN, "`%s=` takes %s", arg_keys[rule->key], arg_rule_wants(lowering->arena, rule));
    if (arg && rule->type == TAKES_WORD && (arg->value.kind == LITERAL_WORD || arg->value.kind == LITERAL_PATH))
        suggest_from(lowering->module, finding, arg->value.span, name_str(arg->value.name), rule->words);
}

static void report_ignored(Lowering *lowering, const Member *member) {
    FOR_EACH (const MemberArg, arg, member->args) {
        if (arg->state != ARG_IGNORED)
            continue;
        Diagnostic *warning = diag(lowering->diags, W_IGNORED_ARGUMENT, arg->value.span,
                                   "`%s=` cannot use this value, so its default is used", arg->name->text);
        explain_rule(lowering, warning, arg_rule(member->kind, arg->key), arg);
    }
}

bool lowering_admit(Lowering *lowering, const Member *member) {
    if (member->kind == MEMBER_UNKNOWN || member->misplaced) {
        if (lowering_tells_consequences(lowering))
            lowering_defer(lowering, member, member->misplaced ? "it does not belong here" : "there is no such member");
        return false;
    }
    report_ignored(lowering, member);
    const ArgRule *rule = member_fault(member);
    if (!rule)
        return true;
    const MemberArg *arg = args_find(&member->args, rule->key);
    Diagnostic *warning = arg ? lowering_defer(lowering, member, "it cannot use `%.*s`",
                                               STR_ARG(module_text(lowering->module, arg_span(arg))))
                              : lowering_defer(lowering, member, "it needs `%s=`", arg_keys[rule->key]);
    explain_rule(lowering, warning, rule, arg);
    return false;
}
