#include "backends/minecraft/formats/dump.h"
#include "tools/cairn/build.h"
#include "tools/common/targets.h"

static void print_batch(void *sink, Str bytes) {
    (void)bytes;
    console_write(stdout, &((Sink *)sink)->buf);
}

static void print_scopes(const Arguments *arguments, const Scopes *scopes) {
    Sink out = {.buf.arena = arguments->arena, .drain = print_batch, .context = &out};
    if (cli_is(arguments, "format", "json") || cli_is(arguments, "format", "debug")) {
        dump_json(scopes, 2, &out);
        buf_putc(&out.buf, '\n');
    } else {
        dump_ascii(scopes, &out);
    }
    sink_flush(&out);
}

static int run(Arguments *arguments) {
    Edition edition = edition_named(cli_value(arguments, "edition"));
    const char *target = cli_value(arguments, "target");
    if (!cairn_target_has_edition(arguments))
        return STATUS_USAGE;
    BuildingOptions options = cairn_options(edition);
    options.omit_circuits = edition == NO_EDITION;
    if (target)
        building_options_set_target(&options, edition, target);
    if (target && !options.target) {
        targets_report_unknown(edition, target, true);
        return STATUS_FAILED;
    }
    int status;
    Compilation compilation = cairn_open(arguments, &cairn_checks_and_voxels, options, &status);
    Module *module = compilation.module;
    if (!module)
        return status;
    status = cairn_report_module(module, cli_is(arguments, "format", "json"));
    if (status == STATUS_OK)
        print_scopes(arguments, compilation.voxels);
    module_free(module);
    return status;
}

const Command cairn_command_lower = {
    .name = "lower",
    .operands = "FILE",
    .summary = "Prints the blocks of each structure, layer by layer.",
    .example = "cairn lower house.crn",
    .options =
        (const Option[]){{"format", 0, "ascii|json|debug", "how to print them (default: ascii)", false},
                         {"edition", 0, "java|bedrock", "picks the themes' variants, and the names of blocks", false},
                         {"target", 0, "VERSION", "also checks the blocks for this version", false},
                         LANGUAGE_OPTION,
                         {0}},
    .run = run,
};
