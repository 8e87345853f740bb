#include "compiler/driver.h"
#include "ir/declarations/story.h"
#include "passes/lines.h"

/* A check has no use for the lines themselves, so it looks for them only where there are pins to judge. */
void pass_pins(Compilation *compilation) {
    Module *module = compilation->module;
    if (module->story && module->story->pins.count)
        compilation->lines = lines_find(module);
}
