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
    bool recover = !wanted->first_syntax_error;
    CairnFile *file = wanted->force_old_rules || wanted->force_later_rules
                          ? cairn_parse(module, source, recover, wanted->force_later_rules ? RULES_LATER : RULES_OLD)
                          : cairn_parse_as_written(module, source, recover);
    module->syntax = file;
    if (wanted->parse_only || (file->damaged && wanted->first_syntax_error))
        return;
    bool report_logic = wanted->report_logic || file->rules == RULES_LATER;
    cairn_check(module, file, &(CairnCheckOptions){wanted->edition, wanted->editions_in_play, report_logic});
}

const FrontEnd front_end_cairn = {
    .language = &language,
    .endings = (const char *const[]){".crn", NULL},
    .makes = MAKES_BUILDINGS,
    .assistant = &cairn_assistant,
    .compile = compile,
};
