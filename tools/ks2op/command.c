#include "tools/ks2op/command.h"

#include "backends/ops/ops.h"
#include "compiler/tables.h"
#include "platform/files.h"
#include "tools/common/output.h"
#include "tools/lines/language.h"

/* A Lattice story that can lock is refused, so its routes are proved here too. */
static const Passes passes = {.flow = pass_flow, .stage = pass_stage, .pins = pass_pins, .routes = pass_routes};

static int translate(const Arguments *arguments, Compilation *compilation) {
    Module *module = compilation->module;
    language_read(arguments, compilation);
    if (module_has_errors(module) || !module->story || !ops_can_express(module))
        ops_report_inexpressible(module);
    Report report = {.arena = arguments->arena};
    report_add(&report, module->diags);
    int status = console_report(&report, module_has_errors(module) && cli_is(arguments, "format", "json"), 0);
    if (status != STATUS_OK)
        return status;
    if (!module->story)
        return console_error(STATUS_FAILED, "`%s` has no story", arguments->operands.items[0]);
    LargeOutput output;
    if (!output_open(&output, arguments->arena, cli_value(arguments, "output"), &module->sources))
        return STATUS_USAGE;
    ops_write(module, module->story->translations.items, &output.sink);
    return output_close(&output);
}

static int run(Arguments *arguments) {
    Inputs inputs = {0};
    const char *problem = driver_find(arguments->arena, &system_host, &arguments->operands, &inputs);
    if (problem)
        return console_error(STATUS_USAGE, "%s", problem);
    const CompileOptions options = compile_options(&system_host, &passes);
    const Unit *unit = driver_named_unit(driver_plan(arguments->arena, &inputs, &options));
    if (!unit || unit->front_end->makes != MAKES_STORY)
        return console_error(STATUS_USAGE,
                             "`%s` is not a .ks, .ksc or .lattice file, or a folder with .ks files in `scenario`",
                             arguments->operands.items[0]);
    Compilation compilation = driver_compile(unit, &options);
    int status = translate(arguments, &compilation);
    module_free(compilation.module);
    return status;
}

const Command ks2op_command = {
    .operands = "FILE-OR-WORK",
    .summary = "Compiles a Kaede script or work, or a Lattice story, to Op[].",
    .example = "ks2op intro.ks -o intro.json",
    .options = (const Option[]){{"output", 'o', "OUT", "write to this file (default: standard output)", false},
                                {"format", 0, "text|json", "how to print errors (default: text)", false},
                                {"lang", 0, "LANGUAGE",
                                 "show the translations in this language's table (default: `none`)", false},
                                {0}},
    .run = run,
};
