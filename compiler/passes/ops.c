#include "backends/ops/ops.h"
#include "compiler/driver.h"

/* A story that Op[] cannot express still has its image, so `build` leaves this file out in silence. */
void pass_ops(Compilation *compilation) {
    Buf json = {.arena = compilation->module->arena};
    if (compilation->module->story && ops_write(compilation->module, &json))
        compilation_add_artefact(compilation, ".ops.json", buf_str(&json));
}
