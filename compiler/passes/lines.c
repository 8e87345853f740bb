#include "passes/lines.h"
#include "compiler/driver.h"

void pass_lines(Compilation *compilation) {
    if (compilation->module->story && !compilation->lines)
        compilation->lines = lines_find(compilation->module);
}
