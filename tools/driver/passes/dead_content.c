#include "lint/world/lints.h"
#include "tools/driver/driver.h"

static void lint(Module *module, const CompileOptions *options) {
    (void)options;
    if (!module->world || module_has_errors(module))
        return;
    lint_world_names(module);
    lint_world_types(module);
    lint_world_cycles(module);
    lint_world_supply(module);
    lint_world_texts(module);
}

const Pass pass_dead_content = {.lint = lint};
