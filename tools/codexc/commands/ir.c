#include "ir/print.h"
#include "tools/codexc/project.h"

static int run(Arguments *arguments) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    project.options.skip_lints = true;
    if (project_compile(&project)) {
        Buf out = {.arena = arguments->arena};
        FOR_EACH (const Compilation, it, project.compilations)
            ir_print(it->module, &out);
        console_write(stdout, &out);
    }
    status = project_report(&project);
    project_free(&project);
    return status;
}

const Command command_ir = {
    .name = "ir",
    .operands = "PATH...",
    .summary = "Prints the typed IR that sources lower to.",
    .example = "codexc ir story.ksc",
    .options = (const Option[]){COMPILE_OPTIONS, {0}},
    .run = run,
};
