#include "frontends/cairn/syntax/syntax.h"
#include "tools/cairn/commands.h"

static int run(Arguments *arguments) {
    int status;
    BuildingOptions options = cairn_options(NO_EDITION);
    options.parse_only = true;
    Module *module = cairn_open(arguments, &cairn_checks, options, &status).module;
    if (!module)
        return status;
    status = cairn_report_module(module, !cli_is(arguments, "format", "debug"));
    if (status == STATUS_OK) {
        Buf out = {.arena = arguments->arena};
        cairn_syntax_json(module->syntax, &(Json){.out = &out, .indent = 2});
        buf_putc(&out, '\n');
        console_write(stdout, &out);
    }
    module_free(module);
    return status;
}

const Command cairn_command_parse = {
    .name = "parse",
    .operands = "FILE",
    .summary = "Prints a file's syntax tree.",
    .example = "cairn parse house.crn",
    .options = (const Option[]){{"format", 0, "json|debug", "with `debug`, an error is text (default: json)", false},
                                LANGUAGE_OPTION,
                                {0}},
    .run = run,
};
