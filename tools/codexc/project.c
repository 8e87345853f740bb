#include "tools/codexc/project.h"

#include "compiler/tree.h"
#include "lint/proof/report.h"
#include "platform/files.h"
#include "platform/parallel.h"
#include "runtime/format/image.h"
#include "support/files/path.h"
#include "support/files/read_problem.h"
#include "tools/common/targets.h"

#include <errno.h>

static void show_progress(const char *status) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    console_clear_progress();
    buf_puts(&line, status ? status : "");
    console_write(stderr, &line);
    arena_free(&arena);
}

static bool read_allowed(Project *project) {
    FOR_EACH (const GivenOption, given, project->arguments->options) {
        for (Str rest = str_from(given->value); strcmp(given->option->name, "allow") == 0 && rest.length;) {
            Str name = str_cut(&rest, ',');
            DiagCode code = diag_code_named(name);
            if (code == E_TOO_COMPLEX) {
                project->options.allow_unproved = true;
            } else if (diag_codes[code].severity != SEVERITY_WARNING) {
                console_error(STATUS_USAGE, "`--allow` takes the code of a warning, and `%.*s` is %s", STR_ARG(name),
                              code ? "an error" : "no code; `codexc explain` lists them");
                return false;
            }
            project->allowed[code] = true;
        }
    }
    return true;
}

static int refuse_ending(Arena *arena, const char *path) {
    Buf endings = {.arena = arena};
    for (const FrontEnd *const *front_end = front_ends; *front_end; front_end++)
        for (const char *const *ending = (*front_end)->endings; *ending; ending++)
            buf_printf(&endings, "%s%s", before_alternative(!endings.length, !front_end[1] && !ending[1]), *ending);
    return console_error(STATUS_USAGE, "`%s` is not a source: its name should end in %s", path, buf_str(&endings).data);
}

PathList project_excludes(const Arguments *arguments) {
    PathList patterns = {0};
    FOR_EACH (const GivenOption, given, arguments->options)
        if (strcmp(given->option->name, "exclude") == 0)
            VEC_PUSH(arguments->arena, &patterns, given->value);
    return patterns;
}

int project_plan(Project *project, Arguments *arguments, const PathList *paths) {
    *project = (Project){.arguments = arguments, .options = compile_options(&system_host, &all_passes)};
    const char *target = cli_value(arguments, "target");
    project->options.buildings = building_options(cli_value(arguments, "edition"), target, false);
    building_options_set_language(&project->options.buildings, cli_value(arguments, "language"));
    if (!project->options.buildings.target) {
        targets_report_unknown(project->options.buildings.edition, target, true);
        return STATUS_USAGE;
    }
    project->options.progress = console_has_colour(stderr) ? show_progress : NULL;
    double threads = 0;
    if (!cli_number(arguments, "max-seconds", 0, 1e9, false, &project->options.max_seconds) ||
        !cli_number(arguments, "jobs", 1, 1024, true, &threads) || !read_allowed(project))
        return STATUS_USAGE;
    project->threads = (unsigned)threads;
    project->paths = *paths;
    const char *problem =
        driver_find_except(arguments->arena, &system_host, paths, project_excludes(arguments), &project->inputs);
    if (problem)
        return console_error(STATUS_USAGE, "%s", problem);
    FOR_EACH (const Input, input, project->inputs)
        if (input->named && !driver_is_source(input->path))
            return refuse_ending(arguments->arena, input->path);
    project->units = driver_plan(arguments->arena, &project->inputs, &project->options);
    return STATUS_OK;
}

void project_link(Project *project) {
    project->options.survey = project->survey =
        survey_make(project->arguments->arena, project->units, &project->options);
}

void project_keep_only(Project *project, const Unit *unit) {
    project->units = (Units){arena_copy(project->arguments->arena, unit, sizeof *unit), 1, 1};
}

void project_keep(Project *project, Product wanted) {
    uint32_t kept = 0;
    FOR_EACH (const Unit, unit, project->units)
        if (unit->front_end->makes == wanted)
            project->units.items[kept++] = *unit;
    project->units.count = kept;
}

void project_keep_game(Project *project) {
    Units kept = {0};
    if (project->survey->world)
        VEC_PUSH(project->arguments->arena, &kept, *project->survey->world);
    FOR_EACH (const Unit, unit, project->units)
        if (survey_plays(project->survey, unit))
            VEC_PUSH(project->arguments->arena, &kept, *unit);
    project->units = kept;
}

static void compile_unit(void *context, size_t index) {
    Project *project = context;
    Compilation compilation = driver_compile(&project->units.items[index], &project->options);
    if (project->only_reports && project->units.count > 1 && !(compilation.routes && compilation.routes->doubt))
        compilation = (Compilation){.module = driver_keep_only_diagnostics(compilation.module)};
    project->compilations.items[index] = compilation;
}

bool project_compile(Project *project) {
    project->compilations.count = project->compilations.capacity = project->units.count;
    project->compilations.items = NEW_ARRAY(project->arguments->arena, Compilation, project->units.count);
    parallel_for(project->units.count, project->threads, compile_unit, project);
    FOR_EACH (const Compilation, it, project->compilations)
        if (module_has_errors(it->module))
            return false;
    return true;
}

bool project_prints_text(const Project *project) {
    return !cli_value(project->arguments, "format") || cli_is(project->arguments, "format", "text");
}

static int print_sarif(Report *report) {
    Buf out = {.arena = report->arena};
    report_sort(report);
    report_translate(report, messages_for_programs());
    report_sarif(report, &(Json){.out = &out, .indent = 2});
    buf_putc(&out, '\n');
    console_write(stdout, &out);
    return report->errors ? STATUS_FAILED : STATUS_OK;
}

void project_add_findings(const Project *project, Report *report, const Diagnostics *diags) {
    uint32_t kept = report->findings.count;
    report_add(report, diags);
    for (uint32_t i = kept; i < report->findings.count; i++)
        if (!project->allowed[report->findings.items[i].diagnostic->code])
            report->findings.items[kept++] = report->findings.items[i];
    report->findings.count = kept;
}

int project_report(const Project *project) {
    const Arguments *arguments = project->arguments;
    Report report = {.arena = arguments->arena};
    project_add_findings(project, &report, tree_check(arguments->arena, &project->paths, &project->inputs));
    FOR_EACH (const Compilation, it, project->compilations)
        project_add_findings(project, &report, it->module->diags);
    int status = cli_is(arguments, "format", "sarif")
                     ? print_sarif(&report)
                     : console_report(&report, cli_is(arguments, "format", "json"), DIAGNOSTIC_CAP);
    if (status == STATUS_OK && report.warnings && cli_value(arguments, "deny-warnings"))
        return console_error(STATUS_FAILED, "there are warnings, and `--deny-warnings` was given");
    return status;
}

void project_free(Project *project) {
    FOR_EACH (const Compilation, it, project->compilations)
        module_free(it->module);
    project->compilations.count = 0;
    survey_free(project->survey);
    project->options.survey = project->survey = NULL;
}

bool project_is_image(const char *path) {
    return path_has_ending(str_from(path), ".cxb") && fs_kind(path) != FILE_FOLDER;
}

int project_read_built(Arena *arena, const char *path, Str *bytes) {
    int error = system_read(arena, path, IMAGE_SIZE_LIMIT, bytes);
    if (error == ENOENT)
        return console_error(STATUS_USAGE, "`%s` does not exist", path);
    return error ? console_error(STATUS_FAILED, "cannot read `%s`: %s", path,
                                 read_problem(arena, error, IMAGE_SIZE_LIMIT))
                 : STATUS_OK;
}
