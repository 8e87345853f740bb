#include "backends/ops/ops.h"
#include "compiler/driver.h"
#include "ir/declarations/story.h"

static void add_ops(Compilation *compilation, const Translation *translation, const char *ending) {
    Sink json = {.buf.arena = compilation->module->arena};
    ops_write(compilation->module, translation, &json);
    compilation_add_artefact(compilation, ending, buf_str(&json.buf));
}

/* A story that Op[] cannot express still has its image, so `build` leaves this file out in silence. */
void pass_ops(Compilation *compilation) {
    Module *module = compilation->module;
    if (!module->story || !ops_can_express(module))
        return;
    add_ops(compilation, NULL, ".ops.json");
    FOR_EACH (const Translation, translation, module->story->translations)
        add_ops(compilation, translation, str_format(module->arena, ".%s.ops.json", translation->language));
}
