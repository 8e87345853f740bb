#include "lint/buildings/buildable.h"

#include "ir/voxels/spelling.h"
#include "lint/buildings/min_version.h"

static void report_unbuilt(Diagnostics *diags, const Scope *scope) {
    Diagnostic *error = diag(diags, E_PARTIAL_BUILD, scope->span, "`%s` %s", scope_label(diags->arena, scope),
                             scope->structure ? "comes out as nothing but air" : "cannot be built");
    diag_note(error, NO_SPAN, "a file is built whole or not at all; mend this, or take it out");
}

static void report_degraded(Diagnostics *diags, const Scope *scope) {
    FOR_EACH (const GameBlock *const, block, scope->structure->palette) {
        const BlockState *lost = (*block)->bedrock->dropped;
        if (lost)
            diag(diags, W_INTENT_DEGRADED, scope->span, "`%.*s` loses its `%.*s`, which Bedrock cannot record",
                 STR_ARG(block_full_id(*block)), STR_ARG(lost->name));
    }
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
}
