#include "tools/codexc/world.h"

#include "compiler/image.h"
#include "ir/declarations/world.h"
#include "platform/files.h"
#include "simulation/scenario/check.h"
#include "simulation/scenario/describe/locale.h"
#include "support/files/path.h"
#include "tools/codexc/project.h"
#include "tools/common/output.h"

/* A world alone is not linted, unless it has errors and is reported as by `check`. Stories are always checked, since a
 * draft of one would fail only in the middle of a scene. No files at all make an empty world. */
static bool compile(Project *project) {
    project->options.skip_lints = project->units.count == 1;
    bool is_sound = project_compile(project);
    if (!is_sound && project->options.skip_lints) {
        module_free(project->compilations.items[0].module);
        project->options.skip_lints = false;
        project_compile(project);
    }
    if (!project->compilations.count) {
        Module *empty = scenario_module_new(project->arguments->arena, "world", &system_host);
        empty->world = NEW(empty->arena, World);
        VEC_PUSH(project->arguments->arena, &project->compilations,
                 (Compilation){.module = empty, .options = project->options});
    }
    FOR_EACH (Compilation, compilation, project->compilations)
        is_sound = is_sound && driver_transform(compilation);
    return is_sound;
}

/* `story` is NULL for the world itself. `origin` names the image in messages. */
static int add_image(Project *project, Content *content, const char *story, const char *origin, Str bytes) {
    const char *problem = story ? content_add_story(content, story, bytes)
                                : content_open(content, project->arguments->arena, &system_host, bytes);
    return problem ? console_error(STATUS_FAILED, "cannot run `%s`: %s", origin, problem) : STATUS_OK;
}

static int load_sources(Project *project, Content *content) {
    int status = compile(project) ? STATUS_OK : project_report(project);
    for (uint32_t i = 0; status == STATUS_OK && i < project->compilations.count; i++) {
        const Compilation *compilation = &project->compilations.items[i];
        const char *story = i ? compilation->module->name : NULL;
        Arena scratch = arena_child(project->arguments->arena);
        Buf image = {.arena = &scratch};
        compilation_write_image(compilation, (BytecodeOptions){0}, &image);
        status = add_image(project, content, story, story ? story : "the world", buf_str(&image));
        arena_free(&scratch);
    }
    FOR_EACH (const Unit, unit, project->units)
        FOR_EACH (const Input, input, unit->inputs)
            VEC_PUSH(project->arguments->arena, &content->sources, *input);
    return status;
}

static int load_file(Project *project, Content *content, const char *story, const char *path) {
    Arena scratch = arena_child(project->arguments->arena);
    Str bytes;
    int status = project_read_built(&scratch, path, &bytes);
    if (status == STATUS_OK)
        status = add_image(project, content, story, path, bytes);
    arena_free(&scratch);
    return status;
}

/* A built world finds its stories beside it. */
static int load_images(Project *project, Content *content, const char *path) {
    Arena *arena = project->arguments->arena;
    int status = load_file(project, content, NULL, path);
    const char *story;
    for (size_t i = 0; status == STATUS_OK && (story = codex_scene_story(content->runtime, i)); i++) {
        const char *beside = path_join(arena, path_folder(arena, path), str_format(arena, "%s.cxb", story));
        status = path_stays_inside(path_normalise(arena, story)) && fs_kind(beside) == FILE_REGULAR
                     ? load_file(project, content, story, beside)
                     : console_error(STATUS_FAILED, "cannot run `%s`: a scene plays `%s`, and there is no `%s`", path,
                                     story, beside);
    }
    return status;
}

static bool has_translation(const Content *content, const char *language) {
    bool found = false;
    for (uint32_t i = 0; i < content->stories.count && !found; i++) {
        CodexStory *story = codex_story_create(content->stories.items[i].image, 0);
        found = story && codex_story_set_language(story, language);
        codex_story_free(story);
    }
    return found;
}

static int choose_locale(const Arguments *arguments, Content *content) {
    const char *language = cli_value(arguments, "lang");
    content->story_language = language;
    if (locale_choose(content, language) || has_translation(content, language))
        return STATUS_OK;
    Buf known = {.arena = arguments->arena};
    const char *name;
    for (size_t i = 0; (name = codex_name(content->runtime, CODEX_LANGUAGES, i)); i++)
        buf_printf(&known, "%s`%s`", i ? ", " : "", name);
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
        PathList *list = project_is_image(*path) ? &images : &others;
        VEC_PUSH(arguments->arena, list, *path);
    }
    if (images.count > 1)
        return console_error(STATUS_USAGE, "only one `.cxb` file can run at a time");
    Project project;
    int status = project_plan(&project, arguments, &others);
    if (status != STATUS_OK)
        return status;
    if (images.count) {
        project_keep(&project, MAKES_WORLD);
    } else {
        project_link(&project);
        project_keep_game(&project);
    }
    if (images.count && project.units.count)
        console_warning("running `%s`, not the sources that were given too, such as `%s`", images.items[0],
                        project.units.items[0].inputs.items[0].path);
    if (!images.count && !project.units.count && !scenarios)
        return console_error(STATUS_USAGE, "there is no world in those paths: name its `.yaml` files or its `.cxb`");
    status = images.count ? load_images(&project, content, images.items[0]) : load_sources(&project, content);
    project_free(&project);
    if (status == STATUS_OK)
        status = choose_locale(arguments, content);
    if (status == STATUS_OK && scenarios)
        status = find_scenarios(&project, scenarios);
    if (status != STATUS_OK)
        content_close(content);
    return status;
}
