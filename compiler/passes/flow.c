#include "lint/flow.h"
#include "compiler/driver.h"

void pass_flow(Compilation *compilation) {
    if (compilation->module->story)
        lint_flow(compilation->module);
}
