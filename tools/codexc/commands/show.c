#include "frontends/worldcodex/assist/assist.h"
#include "ir/names/suggest.h"
#include "tools/codexc/project.h"

static int show(Module *module, const char *name) {
    const Symbol *type = symbol_find(module, SYM_TYPE, NULL, module_intern(module, str_from(name)));
    if (type) {
        Buf out = {.arena = module->arena};
        worldcodex_show(module, type, &out);
        console_write(stdout, &out);
        return STATUS_OK;
    }
    Suggestion suggestion;
    suggest_start(&suggestion, module, str_from(name));
    suggest_symbols(&suggestion, SYM_TYPE, NULL);
    return console_error(STATUS_USAGE, "there is no type `%s`%s", name,
                         nearest_hint(module->arena, &suggestion.nearest));
}

static int run(Arguments *arguments) {
    const PathList *operands = &arguments->operands;
    Project project;
    int status =
        project_plan(&project, arguments, &(PathList){.items = operands->items + 1, .count = operands->count - 1});
    if (status != STATUS_OK)
        return status;
    project.options.skip_lints = true;
    project.options.keep_syntax = true;
    project_keep(&project, MAKES_WORLD);
    if (!project.units.count)
        return console_error(STATUS_USAGE, "there are no WorldCodex files there");
    status = project_compile(&project) ? show(project.compilations.items[0].module, operands->items[0])
                                       : project_report(&project);
    project_free(&project);
    return status;
}

const Command command_show = {
    .name = "show",
    .operands = "TYPE PATH...",
    .summary = "Prints a WorldCodex type after patches and traits, with where each key came from.",
    .example = "codexc show headland examples/world",
    .run = run,
};
