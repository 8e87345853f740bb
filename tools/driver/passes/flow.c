#include "lint/flow.h"
#include "tools/driver/driver.h"

static void lint(Module *module, const CompileOptions *options) {
    (void)options;
    if (module->story)
        lint_flow(module);
}

const Pass pass_flow = {.lint = lint};
