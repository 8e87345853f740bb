#include "compiler/units.h"
#include "frontends/cairn/check/check.h"
#include "frontends/common/assist.h"

static const Language language = {.name = "cairn", .suggestions = &nearest_default_rule};

static void compile(Module *module, const Unit *unit, const CompileOptions *options) {
    const BuildingOptions *wanted = &options->buildings;
    const Input *input = unit->inputs.items;
    const Source *source = module_read(module, input->path, input->name);
    if (!source->readable)
        return;
    CairnFile *file = cairn_parse(module, source, !wanted->first_syntax_error);
    module->syntax = file;
    if (wanted->parse_only || (file->damaged && wanted->first_syntax_error))
        return;
    cairn_check(module, file, &(CairnCheckOptions){wanted->edition, wanted->editions_in_play, wanted->report_logic});
}

const FrontEnd front_end_cairn = {
    .language = &language,
    .endings = (const char *const[]){".crn", NULL},
    .makes = MAKES_BUILDINGS,
    .assistant = &cairn_assistant,
    .compile = compile,
};
