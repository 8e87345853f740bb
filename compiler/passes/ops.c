#include "backends/ops/ops.h"
#include "compiler/driver.h"
#include "ir/declarations/story.h"

/* A story that Op[] cannot express still has its image, so `build` leaves this file out in silence. */
void pass_ops(Compilation *compilation) {
    Module *module = compilation->module;
    Buf json = {.arena = module->arena};
    if (!module->story || !ops_write(module, NULL, &json))
        return;
    compilation_add_artefact(compilation, ".ops.json", buf_str(&json));
    FOR_EACH (const Translation, translation, module->story->translations) {
        json = (Buf){.arena = module->arena};
        ops_write(module, translation, &json);
        compilation_add_artefact(compilation, str_format(module->arena, ".%s.ops.json", translation->language),
                                 buf_str(&json));
    }
}
