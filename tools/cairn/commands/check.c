#include "tools/cairn/build.h"

static int run(Arguments *arguments) {
    Edition edition = edition_named(cli_value(arguments, "edition"));
    if (!cairn_target_has_edition(arguments))
        return STATUS_USAGE;
    int status;
    bool builds = cli_value(arguments, "target") != NULL;
    CairnBuild build = builds ? cairn_build(arguments, false, &status) : (CairnBuild){0};
    BuildingOptions options = cairn_options(edition);
    options.lower_only_later = true;
    Module *module = builds ? build.module : cairn_open(arguments, &cairn_checks_and_voxels, options, &status).module;
    if (!module)
        return status;
    Report report = {.arena = arguments->arena};
    report_add(&report, module->diags);
    status = console_report(&report, cli_is(arguments, "format", "json"), 0);
    bool refused = cairn_refuse_partial(&build);
    refused |= builds && cairn_refuse_target(&build);
    module_free(module);
    return refused ? STATUS_FAILED : status;
}

const Command cairn_command_check = {
    .name = "check",
    .operands = "FILE",
    .summary = "Reports a file's mistakes.",
    .example = "cairn check house.crn --edition java --target 1.21.4",
    .options = (const Option[]){{"edition", 0, "java|bedrock", "picks the themes' variants", false},
                                {"target", 0, "VERSION",
                                 "also builds in memory, and checks the blocks for this version", false},
                                FORMAT_OPTION,
                                LANGUAGE_OPTION,
                                {0}},
    .run = run,
};
