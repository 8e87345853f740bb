#include "compiler/driver.h"
#include "compiler/proof_limits.h"
#include "lint/routes/proof.h"

void pass_routes(Compilation *compilation) {
    Module *module = compilation->module;
    const CompileOptions *options = &compilation->options;
    if (!module->routes || module_has_errors(module))
        return;
    const Proof *proof = routes_prove(module, (ProofOptions){.limits = proof_limits(options), .methods = ALL_METHODS});
    if (proof)
        compilation->routes = routes_report(module, proof, options->allow_unproved);
}
