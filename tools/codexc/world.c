#include "tools/codexc/world.h"

#include "compiler/image.h"
#include "ir/declarations/world.h"
#include "platform/files.h"
#include "simulation/scenario/check.h"
#include "simulation/scenario/locale.h"
#include "support/path.h"
#include "tools/codexc/project.h"
#include "tools/common/output.h"

/* No files at all make an empty world. */
static int compile(Project *project, Buf *image) {
    project->options.skip_lints = true;
    if (!project_compile(project)) {
        project_free(project);
        project->options.skip_lints = false;
        project_compile(project);
        int status = project_report(project);
        project_free(project);
        return status;
    }
    if (!project->compilations.count) {
        Module *empty = scenario_module_new(project->arguments->arena, "world", &system_host);
        empty->world = NEW(empty->arena, World);
        VEC_PUSH(project->arguments->arena, &project->compilations,
                 (Compilation){.module = empty, .options = project->options});
    }
    int status = STATUS_OK;
    if (driver_transform(project->compilations.items))
        compilation_write_image(project->compilations.items, (BytecodeOptions){0}, image);
    else
        status = project_report(project);
    project_free(project);
    return status;
}

/* `path` is that of an image, or NULL to compile the project. */
static int load(Project *project, const char *path, Content *content) {
    Arena scratch = arena_like(project->arguments->arena);
    Buf image = {.arena = &scratch};
    Str bytes = STR("");
    int status = path ? project_read_image(&scratch, path, &bytes) : compile(project, &image);
    if (status == STATUS_OK) {
        const char *problem =
            content_open(content, project->arguments->arena, &system_host, path ? bytes : buf_str(&image));
        if (problem)
            status = console_error(STATUS_FAILED, "cannot run `%s`: %s", path ? path : "the world", problem);
    }
    arena_free(&scratch);
    if (project->units.count)
        content->sources = project->units.items[0].inputs;
    return status;
}

static int choose_locale(const Arguments *arguments, Content *content) {
    const char *language = cli_value(arguments, "lang");
    if (locale_choose(content, language))
        return STATUS_OK;
    Buf known = {.arena = arguments->arena};
    FOR_EACH (const ImageLocale, locale, content->image->locales)
        buf_printf(&known, "%s`%.*s`", known.length ? ", " : "", STR_ARG(locale->language));
    return console_error(STATUS_USAGE, "the world has no locale `%s`; it has %s", language,
                         known.length ? buf_str(&known).data : "none");
}

static int find_scenarios(const Project *project, Inputs *scenarios) {
    FOR_EACH (const Input, input, project->inputs)
        if (path_has_ending(str_from(input->path), SCENARIO_ENDING))
            VEC_PUSH(project->arguments->arena, scenarios, *input);
    return scenarios->count ? STATUS_OK : console_error(STATUS_USAGE, "there is no `.scenario` file in those paths");
}

int world_open(Arguments *arguments, Content *content, Inputs *scenarios) {
    PathList images = {0}, others = {0};
    *content = (Content){0};
    if (output_is_source(arguments->arena, cli_value(arguments, "saves"), NULL))
        return STATUS_USAGE;
    FOR_EACH (const char *, path, arguments->operands) {
        PathList *list = path_has_ending(str_from(*path), ".cxb") && fs_kind(*path) != FILE_FOLDER ? &images : &others;
        VEC_PUSH(arguments->arena, list, *path);
    }
    if (images.count > 1)
        return console_error(STATUS_USAGE, "only one `.cxb` file can run at a time");
    Project project;
    int status = project_plan(&project, arguments, &others);
    if (status != STATUS_OK)
        return status;
    project_keep(&project, MAKES_WORLD);
    if (images.count && project.units.count)
        console_warning("running `%s`, not the sources that were given too, such as `%s`", images.items[0],
                        project.units.items[0].inputs.items[0].path);
    if (images.count)
        project.units.count = 0;
    else if (!project.units.count && !scenarios)
        return console_error(STATUS_USAGE, "there is no world in those paths: name its `.yaml` files or its `.cxb`");
    status = load(&project, images.count ? images.items[0] : NULL, content);
    if (status == STATUS_OK)
        status = choose_locale(arguments, content);
    if (status == STATUS_OK && scenarios)
        status = find_scenarios(&project, scenarios);
    if (status != STATUS_OK)
        content_close(content);
    return status;
}
