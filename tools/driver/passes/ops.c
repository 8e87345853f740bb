#include "backends/ops/ops.h"
#include "tools/driver/driver.h"

/* A story that Op[] cannot express still has its image, so `build` leaves this file out in silence. */
static void emit(Module *module, const CompileOptions *options, Artefacts *artefacts) {
    (void)options;
    Buf json = {.arena = module->arena};
    if (module->story && ops_write(module, &json))
        VEC_PUSH(module->arena, artefacts,
                 (Artefact){.path = str_format(module->arena, "%s.ops.json", module->name), .bytes = buf_str(&json)});
}

const Pass pass_ops = {.emit = emit};
