#include "lint/buildings/assertions.h"
#include "compiler/driver.h"

void pass_assertions(Compilation *compilation) {
    lint_assertions(compilation->module);
}
