#include "tools/codexc/project.h"

#include "runtime/format/image.h"

#include <errno.h>

static void show_progress(const char *status) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    fputs("\r\033[K", stderr);
    buf_puts(&line, status ? status : "");
    console_write(stderr, &line);
    arena_free(&arena);
}

int project_plan(Project *project, Arguments *arguments, const PathList *paths) {
    *project = (Project){.arguments = arguments, .options = DEFAULT_COMPILE_OPTIONS};
    project->options.edition = cli_value(arguments, "edition");
    project->options.target = cli_value(arguments, "target");
    project->options.progress = console_has_colour(stderr) ? show_progress : NULL;
    if (!cli_number(arguments, "max-seconds", 0, 1e9, false, &project->options.max_seconds))
        return STATUS_USAGE;
    const char *problem = driver_find(arguments->arena, paths, &project->inputs);
    if (problem)
        return console_error(STATUS_USAGE, "%s", problem);
    FOR_EACH (const Input, input, project->inputs)
        if (input->named && !driver_front_end_for(input->path) && !str_ends_with(str_from(input->path), ".scenario"))
            return console_error(
                STATUS_USAGE, "`%s` is not a source: its name should end in .yaml, .yml, .lattice, .crn, .ks or .ksc",
                input->path);
    project->units = driver_plan(arguments->arena, &project->inputs, &project->options);
    return STATUS_OK;
}

bool project_compile(Project *project) {
    bool good = true;
    FOR_EACH (const Unit, unit, project->units) {
        VEC_PUSH(project->arguments->arena, &project->modules, driver_compile(unit, &project->options));
        good &= !module_has_errors(VEC_LAST(project->modules));
    }
    return good;
}

int project_report(const Project *project) {
    Report report = {.arena = project->arguments->arena};
    FOR_EACH (Module *const, module, project->modules)
        report_add(&report, (*module)->diags);
    return console_report(&report, cli_is(project->arguments, "format", "json"), DIAGNOSTIC_CAP);
}

void project_free(Project *project) {
    FOR_EACH (Module *, module, project->modules)
        module_free(*module);
    project->modules.count = 0;
}

int project_read_image(Arena *arena, const char *path, Str *bytes) {
    int error = fs_read(arena, path, IMAGE_SIZE_LIMIT, bytes);
    if (error == ENOENT)
        return console_error(STATUS_USAGE, "`%s` does not exist", path);
    return error ? console_error(STATUS_FAILED, "cannot read `%s`: %s", path, strerror(error)) : STATUS_OK;
}
