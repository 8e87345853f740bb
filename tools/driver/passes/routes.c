/* Proves the routes of a story that declares them, and writes the report. */
#include "lint/routes/proof.h"
#include "tools/driver/driver.h"

static void lint(Module *module, const CompileOptions *options) {
    if (!module->routes || module_has_errors(module))
        return;
    ProofOptions wanted = {.max_seconds = options->max_seconds, .progress = options->progress, .methods = ALL_METHODS};
    module->routes->proof = routes_prove(module, wanted);
    routes_diagnose(module, module->routes->proof);
}

/* The module's sources with their names for paths, since an artefact must not depend on where the tree is. */
static Sources relative_sources(Module *module) {
    Sources sources = {0};
    FOR_EACH (Source *const, source, module->sources) {
        VEC_PUSH(module->arena, &sources, arena_copy(module->arena, *source, sizeof **source));
        VEC_LAST(sources)->path = (*source)->name;
    }
    return sources;
}

static void emit(Module *module, const CompileOptions *options, Artefacts *artefacts) {
    (void)options;
    if (!module->routes || !module->routes->proof)
        return;
    Sources sources = relative_sources(module);
    Diagnostics diags = *module->diags;
    diags.sources = &sources;
    Report report = {.arena = module->arena};
    report_add(&report, &diags);
    report_sort(&report);
    Buf out = {.arena = module->arena};
    routes_report_json(module, &report, &(Json){.out = &out, .indent = 2});
    buf_putc(&out, '\n');
    VEC_PUSH(module->arena, artefacts,
             (Artefact){.path = str_format(module->arena, "%s.routes.json", module->name), .bytes = buf_str(&out)});
}

const Pass pass_routes = {.lint = lint, .emit = emit};
