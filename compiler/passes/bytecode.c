#include "backends/bytecode/bytecode.h"
#include "compiler/driver.h"
#include "compiler/image.h"

void compilation_write_image(const Compilation *compilation, BytecodeOptions options, Buf *out) {
    bytecode_write(compilation->module, (StoryAnnotations){compilation->lines, compilation->resume_points}, options,
                   out);
}

void pass_bytecode(Compilation *compilation) {
    Module *module = compilation->module;
    if (!module->world && !module->story)
        return;
    Buf image = {.arena = module->arena};
    compilation_write_image(compilation, (BytecodeOptions){0}, &image);
    compilation_add_artefact(compilation, ".cxb", buf_str(&image));
}
