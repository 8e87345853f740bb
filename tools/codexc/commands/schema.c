#include "frontends/worldcodex/assist/assist.h"
#include "tools/common/cli.h"

static int run(Arguments *arguments) {
    Buf out = {.arena = arguments->arena};
    worldcodex_schema(&out);
    console_write(stdout, &out);
    return STATUS_OK;
}

const Command command_schema = {
    .name = "schema",
    .operands = "",
    .summary = "Prints a JSON Schema of WorldCodex files, for other YAML tools.",
    .example = "codexc schema > worldcodex.schema.json",
    .run = run,
};
