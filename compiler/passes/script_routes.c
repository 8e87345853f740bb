#include "compiler/image.h"
#include "compiler/proof_limits.h"
#include "lint/scripts/proof.h"
#include "runtime/image/load.h"

void pass_script_routes(Compilation *compilation) {
    Module *module = compilation->module;
    const CompileOptions *options = &compilation->options;
    if (!options->prove_scripts || !module->story || module->routes)
        return;
    Buf bytes = {.arena = module->arena};
    compilation_write_image(compilation, (BytecodeOptions){.for_proof = true}, &bytes);
    Image image;
    const char *problem = image_load(module->arena, buf_str(&bytes), &image);
    if (problem) {
        diag(module->diags, E_LIMIT, (Span){1, 0, 0}, "the routes cannot be followed: %s", problem);
        return;
    }
    Program program;
    program_link(module->arena, &image, &program);
    ScriptProof *proof = script_prove(module, compilation->lines, &program, proof_limits(options));
    if (!proof)
        return;
    proof->report.path = compilation->path;
    script_diagnose(module, proof);
    compilation->routes = &proof->report;
}
