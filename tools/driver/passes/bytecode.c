#include "backends/bytecode/bytecode.h"
#include "tools/driver/driver.h"

static void emit(Module *module, const CompileOptions *options, Artefacts *artefacts) {
    (void)options;
    if (!module->world && !module->story)
        return;
    Buf image = {.arena = module->arena};
    bytecode_write(module, (BytecodeOptions){0}, &image);
    VEC_PUSH(module->arena, artefacts,
             (Artefact){.path = str_format(module->arena, "%s.cxb", module->name), .bytes = buf_str(&image)});
}

const Pass pass_bytecode = {.emit = emit};
