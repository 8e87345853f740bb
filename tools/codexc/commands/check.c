#include "tools/codexc/project.h"

static int run(Arguments *arguments) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    project_link(&project);
    project_compile(&project);
    status = project_report(&project);
    project_free(&project);
    return status;
}

const Command command_check = {
    .name = "check",
    .operands = "PATH...",
    .summary = "Reports the mistakes in files or folders, in any of the languages.",
    .example = "codexc check content --format json",
    .options = (const Option[]){REPORT_OPTIONS, COMPILE_OPTIONS, {0}},
    .run = run,
};
