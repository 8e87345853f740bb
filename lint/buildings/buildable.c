#include "lint/buildings/buildable.h"

#include "lint/buildings/min_version.h"

static void report_unbuilt(Diagnostics *diags, const Scope *scope) {
    Diagnostic *error = diag(diags, E_PARTIAL_BUILD, scope->span, "`%s` %s", scope_label(diags->arena, scope),
                             scope->structure ? "comes out as nothing but air" : "cannot be built");
    diag_note(error, NO_SPAN, "a file is built whole or not at all; mend this, or take it out");
}

static void report_degraded(Diagnostics *diags, const Scope *scope) {
    LostStates lost = structure_lost_states(diags->arena, scope->structure);
    FOR_EACH (const LostState, it, lost)
        diag(diags, W_INTENT_DEGRADED, scope->span, "`%.*s` loses its `%.*s`, which Bedrock cannot record",
             STR_ARG(block_full_id(it->block)), STR_ARG(it->state->name));
}

void lint_buildable(const Buildings *buildings, const Scopes *scopes, const GameTarget *target, Diagnostics *diags) {
    bool explained = diags->errors > 0;
    FOR_EACH (const Scope, scope, *scopes) {
        if (scope_is_unbuilt(scope) && !explained)
            report_unbuilt(diags, scope);
        else if (scope->structure && buildings->edition == EDITION_BEDROCK)
            report_degraded(diags, scope);
    }
    min_version_report(buildings, target, diags);
    min_version_report_conflict(buildings, &scopes->tokens, target->edition, diags);
}
