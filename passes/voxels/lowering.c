#include "passes/voxels/lowering.h"

#include "ir/names/suggest.h"

static void give_up(VoxelLowering *lowering, Span span, const char *deed, unsigned limit) {
    if (!lowering->exhausted)
        diag_note(diag(lowering->diags, E_LIMIT, span, "this file %s more than %u cells in all", deed, limit), NO_SPAN,
                  "divide it into several files");
    lowering->exhausted = true;
}

bool lowering_spend(VoxelLowering *lowering, Span span, uint64_t cells, uint64_t work) {
    lowering->cells += cells;
    lowering->work += work;
    if (lowering->cells > LOWERING_CELL_LIMIT)
        give_up(lowering, span, "builds", LOWERING_CELL_LIMIT);
    if (lowering->work > LOWERING_WORK_LIMIT)
        give_up(lowering, span, "paints or searches", LOWERING_WORK_LIMIT);
    return !lowering->exhausted;
}

void lowering_add_scope(VoxelLowering *lowering, Scope scope) {
    lowering->output_cells += scope.structure ? structure_volume(scope.structure) : 0;
    if (lowering->output_cells > OUTPUT_CELL_LIMIT)
        give_up(lowering, scope.span, "places", OUTPUT_CELL_LIMIT);
    VEC_PUSH(lowering->arena, &lowering->scopes, scope);
}

static Diagnostic *report_unbuilt(VoxelLowering *lowering, DiagCode code, const Member *member, const char *reason) {
    return diag(lowering->diags, code, member->line, "this `%s` is not built: %s", member->keyword->text, reason);
}

Diagnostic *lowering_defer(VoxelLowering *lowering, const Member *member, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *finding =
        report_unbuilt(lowering, W_DEFERRED_MEMBER, member, str_vformat(lowering->arena, format, arguments));
    va_end(arguments);
    return finding;
}

Diagnostic *lowering_defer_follow_on(VoxelLowering *lowering, const Member *member, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *finding =
        report_unbuilt(lowering, W_DEFERRED_MEMBER, member, str_vformat(lowering->arena, format, arguments));
    va_end(arguments);
    finding->is_symptom = true;
    return finding;
}

Diagnostic *lowering_refuse(VoxelLowering *lowering, const Member *member, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *finding = report_unbuilt(lowering, lowering_refusal_code(lowering), member,
                                         str_vformat(lowering->arena, format, arguments));
    va_end(arguments);
    return finding;
}

static void explain_rule(VoxelLowering *lowering, Diagnostic *finding, const ArgRule *rule, const MemberArg *arg) {
    diag_note(finding, NO_SPAN, "`%s=` takes %s", arg_keys[rule->key], arg_rule_wants(lowering->arena, rule));
    if (!arg || !rule->words)
        return;
    const Literal *value = &arg->value;
    if (value->kind == LITERAL_WORD || value->kind == LITERAL_PATH)
        suggest_from(lowering->module, finding, value->span, name_str(value->name), rule->words);
    for (const char *const *word = rule->words; value->kind == LITERAL_STRING && *word; word++) {
        if (str_is(name_str(value->name), *word)) {
            diag_note(finding, NO_SPAN, "write it without the quotes");
            diag_fix(finding, value->span, str_from(*word), "remove the quotes");
        }
    }
}

void lowering_report_ignored(VoxelLowering *lowering, const Member *member) {
    FOR_EACH (const MemberArg, arg, member->args) {
        if (arg->state != ARG_IGNORED)
            continue;
        Diagnostic *warning = diag(lowering->diags, W_IGNORED_ARGUMENT, arg->value.span,
                                   "`%s=` cannot use this value, so its default is used", arg->name->text);
        explain_rule(lowering, warning, member_rule(member, arg->key), arg);
    }
}

bool lowering_admit(VoxelLowering *lowering, const Member *member) {
    if (member->kind == MEMBER_UNKNOWN || member->misplaced) {
        if (lowering_reports_follow_on(lowering) && !lowering_is_later(lowering))
            lowering_defer(lowering, member, member->misplaced ? "it does not belong here" : "there is no such member");
        return false;
    }
    FOR_EACH (const MemberArg, arg, member->args)
        if (arg->value.kind == LITERAL_PARAM)
            return false;
    lowering_report_ignored(lowering, member);
    const ArgRule *rule = member_fault(member);
    if (!rule)
        return true;
    const MemberArg *arg = args_find(&member->args, rule->key);
    Diagnostic *warning = arg ? lowering_refuse(lowering, member, "it cannot use `%.*s`",
                                                STR_ARG(module_text(lowering->module, arg_span(arg))))
                              : lowering_refuse(lowering, member, "it needs `%s=`", arg_keys[rule->key]);
    explain_rule(lowering, warning, rule, arg);
    return false;
}
