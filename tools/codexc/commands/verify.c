#include "lint/routes/proof.h"
#include "support/path.h"
#include "tools/codexc/project.h"

static int print_report(const Project *project) {
    Arena *arena = project->arguments->arena;
    const Module *module = project->compilations.items[0].module;
    const Proof *proof = project->compilations.items[0].proof;
    Buf out = {.arena = arena};
    if (cli_is(project->arguments, "format", "json")) {
        Report report = {.arena = arena};
        report_add(&report, module->diags);
        report_sort(&report);
        routes_report_json(module, proof, &report, &(Json){.out = &out, .indent = 2});
        buf_putc(&out, '\n');
    } else {
        project_report(project);
        routes_report_text(module, proof, &out);
    }
    console_write(stdout, &out);
    return module_has_errors(module) ? STATUS_FAILED : STATUS_OK;
}

static int run(Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    FileKind kind = fs_kind(path);
    if (kind == FILE_FOLDER || (kind != FILE_MISSING && !path_has_ending(str_from(path), ".lattice")))
        return console_error(STATUS_USAGE,
                             "`%s` is not a .lattice file; `codexc check` takes folders and other languages", path);
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    project_compile(&project);
    status = print_report(&project);
    project_free(&project);
    return status;
}

const Command command_verify = {
    .name = "verify",
    .operands = "STORY",
    .summary = "Settles every route of a Lattice story: its locks, its endings and the modules never offered.",
    .example = "codexc verify story.lattice --format json",
    .options = (const Option[]){FORMAT_OPTION,
                                {"max-seconds", 0, "S", "give up after this much processor time (default: 60)", false},
                                {0}},
    .run = run,
};
