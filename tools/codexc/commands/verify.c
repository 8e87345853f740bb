#include "lint/routes/proof.h"
#include "lint/scripts/proof.h"
#include "support/path.h"
#include "tools/codexc/project.h"

static void write_json(const Compilation *story, bool is_lattice, Buf *out) {
    Report report = {.arena = out->arena};
    Json json = {.out = out, .indent = 2};
    report_add(&report, story->module->diags);
    report_sort(&report);
    report_translate(&report, messages_for_programs());
    if (is_lattice)
        routes_report_json(story->module, story->proof, &report, &json);
    else
        script_report_json(story->module, story->script_proof, &report, &json);
    buf_putc(out, '\n');
}

static int print_report(const Project *project, bool is_lattice) {
    const Compilation *story = &project->compilations.items[0];
    Buf out = {.arena = project->arguments->arena};
    if (cli_is(project->arguments, "format", "json")) {
        write_json(story, is_lattice, &out);
    } else {
        project_report(project);
        if (is_lattice)
            routes_report_text(story->module, story->proof, &out);
        else
            script_report_text(story->module, story->script_proof, &out);
    }
    console_write(stdout, &out);
    bool is_sound = is_lattice ? !module_has_errors(story->module) : script_is_sound(story->script_proof);
    return is_sound ? STATUS_OK : STATUS_FAILED;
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
    project.units.items[0] = *story;
    project.units.count = 1;
    project.options.prove_scripts = true;
    project_compile(&project);
    status = print_report(&project, !project.units.items[0].is_folder && path_has_ending(str_from(path), ".lattice"));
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
