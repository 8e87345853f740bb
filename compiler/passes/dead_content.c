#include "compiler/driver.h"
#include "lint/world/lints.h"

void pass_dead_content(Compilation *compilation) {
    Module *module = compilation->module;
    if (!module->world || module_has_errors(module))
        return;
    lint_world_names(module);
    lint_world_types(module);
    lint_world_cycles(module);
    lint_world_supply(module);
    lint_world_texts(module);
    lint_world_ranges(module);
    lint_world_room(module);
}
