#include "compiler/driver.h"
#include "lint/proof/report.h"

/* The module's sources with their names for paths, since an artefact must not depend on where the tree is. */
static Sources relative_sources(Module *module) {
    Sources sources = {0};
    FOR_EACH (Source *const, source, module->sources) {
        VEC_PUSH(module->arena, &sources, arena_copy(module->arena, *source, sizeof **source));
        VEC_LAST(sources)->path = (*source)->name;
    }
    return sources;
}

void pass_route_report(Compilation *compilation) {
    Module *module = compilation->module;
    if (!compilation->routes || !module->routes)
        return;
    Sources sources = relative_sources(module);
    Diagnostics diags = *module->diags;
    diags.sources = &sources;
    Report report = {.arena = module->arena};
    report_add(&report, &diags);
    report_sort(&report);
    Buf out = {.arena = module->arena};
    route_report_json(module, compilation->routes, &report, &(Json){.out = &out, .indent = 2});
    buf_putc(&out, '\n');
    compilation_add_artefact(compilation, ".routes.json", buf_str(&out));
}
