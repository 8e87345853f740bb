#include "lint/proof/report.h"
#include "support/files/path.h"
#include "tools/codexc/project.h"

static void write_json(const Module *module, const RouteReport *routes, Buf *out) {
    Report report = {.arena = out->arena};
    report_add(&report, module->diags);
    report_sort(&report);
    report_translate(&report, messages_for_programs());
    route_report_json(module, routes, &report, &(Json){.out = out, .indent = 2});
    buf_putc(out, '\n');
}

static int print_report(const Project *project, bool is_lattice) {
    const Compilation *story = &project->compilations.items[0];
    const RouteReport invalid = {.is_declared = is_lattice}, *routes = story->routes ? story->routes : &invalid;
    Buf out = {.arena = project->arguments->arena};
    if (cli_is(project->arguments, "format", "json")) {
        write_json(story->module, routes, &out);
    } else {
        project_report(project);
        route_report_text(story->module, routes, &out);
    }
    console_write(stdout, &out);
    return routes->verdict == VERDICT_SOUND ? STATUS_OK : STATUS_FAILED;
}

static int run(Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    const Unit *story = driver_named_unit(project.units);
    if (!story || story->front_end->makes != MAKES_STORY)
        return console_error(STATUS_USAGE,
                             "`%s` is not one story; `codexc check --routes` takes folders and other languages", path);
    project_keep_only(&project, story);
    project.options.prove_scripts = true;
    project_compile(&project);
    status = print_report(&project, !story->is_folder && path_has_ending(str_from(path), ".lattice"));
    project_free(&project);
    return status;
}

const Command command_verify = {
    .name = "verify",
    .operands = "STORY",
    .summary = "Settles every route of a story: its endings, where it can fail, and what no reader sees.",
    .example = "codexc verify story.lattice --format json",
    .options = (const Option[]){FORMAT_OPTION,
                                {"max-seconds", 0, "S", "give up after this much processor time (default: 60)", false},
                                {0}},
    .run = run,
};
