#include "passes/types.h"
#include "compiler/driver.h"

void pass_types(Compilation *compilation) {
    types_infer(compilation->module);
}
