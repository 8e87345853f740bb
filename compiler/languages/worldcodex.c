#include "frontends/worldcodex/worldcodex.h"
#include "compiler/units.h"
#include "frontends/common/assist.h"

/* All the YAML of one command line is one world. */
static void plan(Arena *arena, const Inputs *inputs, const CompileOptions *options, Units *units) {
    (void)options;
    Unit unit = {.name = "world"};
    FOR_EACH (const Input, input, *inputs)
        if (!worldcodex_skips(input->name))
            VEC_PUSH(arena, &unit.inputs, *input);
    if (unit.inputs.count)
        VEC_PUSH(arena, units, unit);
}

static void compile(Module *module, const Unit *unit, const CompileOptions *options) {
    WorldFiles files = {0};
    FOR_EACH (const Input, input, unit->inputs)
        VEC_PUSH(module->arena, &files, (WorldFile){input->path, input->name, input->named});
    worldcodex_compile(module, &files, options->keep_syntax);
}

const FrontEnd front_end_worldcodex = {
    .language = &worldcodex_language,
    .endings = (const char *const[]){".yaml", ".yml", NULL},
    .makes = MAKES_WORLD,
    .assistant = &worldcodex_assistant,
    .plan = plan,
    .compile = compile,
    .recognises = worldcodex_recognises,
};
