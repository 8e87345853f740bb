/* A script's proof as diagnostics. */
#include "ir/operands.h"
#include "lint/scripts/proof.h"
#include "support/text/number.h"

#include <math.h>

static void raise_failure(Module *module, const char *path, const RouteFailure *failure) {
    const Witness *route = &failure->witness;
    Diagnostic *diagnostic = failure->error ? diag(module->diags, W_FAILING_ROUTE, failure->span,
                                                   "a route stops here with an error: %s", failure->error)
                                            : diag(module->diags, W_FAILING_ROUTE, failure->span,
                                                   "a reader can come here and never reach an ending");
    witness_note(route, path, diagnostic);
    Buf data = {.arena = module->arena};
    Json json = {.out = &data};
    json_open(&json, '{');
    witness_write_picks(route, json_key(&json, "witness"));
    witness_write_needs(route, json_key(&json, "needs"));
    json_close(&json, '}');
    diagnostic->data = buf_str(&data);
}

static void note_bounds(Module *module, Diagnostic *diagnostic, CounterBounds bounds) {
    Buf range = {.arena = module->arena};
    if (isfinite(bounds.least) && bounds.least != bounds.most) {
        buf_puts(&range, "at least ");
        number_add(&range, bounds.least);
    }
    if (isfinite(bounds.most)) {
        buf_puts(&range, bounds.least == bounds.most ? "always " : range.length ? " and at most " : "at most ");
        number_add(&range, bounds.most);
    }
    if (range.length)
        diag_note(diagnostic, NO_SPAN, "`%s` is %s here", bounds.variable->name->text, buf_str(&range).data);
}

/* NULL for the way past an `if` that has no `else`, which nobody wrote. */
static Diagnostic *raise_dead_way(Module *module, const DeadWay *way) {
    Diagnostics *diags = module->diags;
    if (!(way->option ? way->option : way->fork)->span.file) /* it is inside a built-in function */
        return NULL;
    if (way->option)
        return diag(diags, W_DEAD_BRANCH, way->option->span, "no route is ever offered this option");
    if (way->block == branch_then(way->fork))
        return diag(diags, W_DEAD_BRANCH, way->fork->span, "no route takes this branch: its condition never holds");
    const Arm *arm = way->block->arm;
    if (!arm || !arm->keyword.file || arm->first != way->block)
        return NULL;
    Diagnostic *diagnostic = diag(diags, W_DEAD_BRANCH, arm->keyword, "no route takes this branch");
    diag_note(diagnostic, way->fork->span, "this condition holds on every route that comes to it");
    return diagnostic;
}

void script_diagnose(Module *module, const ScriptProof *proof) {
    FOR_EACH (const RouteFailure, failure, proof->report.failures)
        raise_failure(module, proof->report.path, failure);
    FOR_EACH (const DeadWay, way, proof->dead_ways) {
        Diagnostic *diagnostic = raise_dead_way(module, way);
        for (uint32_t i = 0; diagnostic && i < way->counters.count; i++)
            note_bounds(module, diagnostic, way->counters.items[i]);
        if (diagnostic && way->counters.count > 1)
            diag_note(diagnostic, NO_SPAN, "each of these is the limit on some route, but perhaps not on the same one");
    }
}
