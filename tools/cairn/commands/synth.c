#include "passes/redstone/synth.h"
#include "tools/cairn/commands.h"

static SynthStage stage_wanted(const Arguments *arguments) {
    for (SynthStage stage = 0; stage < SYNTH_STAGE_COUNT; stage++)
        if (cli_is(arguments, "stage", synth_stage_names[stage]))
            return stage;
    return SYNTH_LOGIC;
}

static int run(Arguments *arguments) {
    SynthStage stage = stage_wanted(arguments);
    Edition edition = edition_named(cli_value(arguments, "edition"));
    if ((stage >= SYNTH_EDITION) != (edition != NO_EDITION))
        return console_error(STATUS_USAGE, "the stage `%s` %s `--edition`", synth_stage_names[stage],
                             edition == NO_EDITION ? "needs" : "is the same for both editions, and takes no");
    int status;
    BuildingOptions options = cairn_options(NO_EDITION);
    options.report_logic = true;
    bool lays = stage >= SYNTH_PLACEMENT;
    options.lower_only_later = true;
    Compilation compilation = cairn_open(arguments, lays ? &cairn_checks_and_voxels : &cairn_checks, options, &status);
    Module *module = compilation.module;
    if (!module)
        return status;
    Buf out = {.arena = arguments->arena};
    if (!module_has_errors(module))
        redstone_synthesise(module, compilation.voxels, stage, edition, &(Json){.out = &out, .indent = 2});
    status = cairn_report_module(module, false);
    if (status == STATUS_OK) {
        buf_putc(&out, '\n');
        console_write(stdout, &out);
    }
    module_free(module);
    return status;
}

const Command cairn_command_synth = {
    .name = "synth",
    .operands = "FILE",
    .summary = "Prints the gates, cells and wires of a file's logic. It writes no blocks.",
    .example = "cairn synth house.crn --experimental-logic-synth --stage route --edition java",
    .options =
        (const Option[]){{"experimental-logic-synth", 0, NULL, "accepts that this output may change", true},
                         {"stage", 0, "logic|netlist|edition|placement|route|delay|crossing|legalize",
                          "how far to go (default: logic)", false},
                         {"edition", 0, "java|bedrock", "whose cells to use, from the stage `edition` on", false},
                         LANGUAGE_OPTION,
                         {0}},
    .run = run,
};
