#include "compiler/units.h"
#include "frontends/common/assist.h"
#include "frontends/kaede/kaede.h"
#include "support/files/path.h"

static void compile(Module *module, const Unit *unit, const CompileOptions *options) {
    const Input *input = &unit->inputs.items[0];
    const char *id = str_copy(module->arena, path_without_ending(path_name(input->name)));
    ksc_compile(module, module_read(module, input->path, input->name), id, options->skip_lints);
}

const FrontEnd front_end_ksc = {
    .language = &kaede_language,
    .endings = (const char *const[]){".ksc", NULL},
    .makes = MAKES_STORY,
    .assistant = &ksc_assistant,
    .compile = compile,
};
