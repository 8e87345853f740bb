#include "compiler/driver.h"
#include "lint/routes/proof.h"

void pass_routes(Compilation *compilation) {
    Module *module = compilation->module;
    const CompileOptions *options = &compilation->options;
    if (!module->routes || module_has_errors(module))
        return;
    ProofOptions wanted = {.clock = options->host->clock,
                           .max_seconds = options->max_seconds,
                           .progress = options->progress,
                           .methods = ALL_METHODS};
    compilation->proof = routes_prove(module, wanted);
    routes_diagnose(module, compilation->proof, options->allow_unproved);
}
