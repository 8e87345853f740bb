#include "lint/stage/stage.h"
#include "compiler/driver.h"

void pass_stage(Compilation *compilation) {
    if (!compilation->module->story)
        return;
    lint_stage_assets(compilation->module);
    lint_stage_positions(compilation->module);
    lint_stage_speakers(compilation->module);
}
