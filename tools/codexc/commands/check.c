#include "lint/proof/report.h"
#include "tools/codexc/project.h"

/* A user who was told nothing would take it that every route had been proved. */
static void tell_of_doubts(const Project *project) {
    FOR_EACH (const Compilation, it, project->compilations) {
        if (!it->routes || !it->routes->doubt || it->routes->is_declared)
            continue;
        Buf note = {.arena = project->arguments->arena};
        buf_printf(&note, "note: not every route of `%s` was settled: ", it->path);
        route_report_doubt(it->module, it->routes, &note);
        buf_putc(&note, '\n');
        console_write(stderr, &note);
    }
}

static int run(Arguments *arguments) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    project_link(&project);
    project.options.prove_scripts = cli_value(arguments, "routes") != NULL;
    project.only_reports = true;
    project_compile(&project);
    status = project_report(&project);
    if (project_prints_text(&project))
        tell_of_doubts(&project);
    project_free(&project);
    return status;
}

const Command command_check = {
    .name = "check",
    .operands = "PATH...",
    .summary = "Reports the mistakes in files or folders, in any of the languages.",
    .example = "codexc check content --format json",
    .options =
        (const Option[]){{"routes", 0, NULL, "also follow every route of KS and KSC scripts, as `verify` does", false},
                         REPORT_OPTIONS,
                         COMPILE_OPTIONS,
                         {0}},
    .run = run,
};
