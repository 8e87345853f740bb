#include "lint/assertions.h"
#include "tools/driver/driver.h"

static void lint(Module *module, const CompileOptions *options) {
    (void)options;
    lint_assertions(module);
}

const Pass pass_assertions = {.lint = lint};
