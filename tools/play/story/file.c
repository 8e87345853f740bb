#include "tools/play/story/file.h"

#include "compiler/image.h"
#include "platform/files.h"
#include "support/files/path.h"
#include "support/text/utf8.h"
#include "tools/lines/language.h"
#include "tools/play/story/events.h"

/* An image that cannot be loaded counts, so that opening it says why. */
static bool is_story_image(const char *path) {
    Arena arena = {0};
    Str bytes;
    CodexImage *image =
        system_read(&arena, path, IMAGE_SIZE_LIMIT, &bytes) ? NULL : codex_image_load(bytes.data, bytes.length, NULL);
    bool is_story = !image || !codex_image_is_world(image);
    codex_image_free(image);
    arena_free(&arena);
    return is_story;
}

bool story_file_is_story(Arena *arena, const char *path) {
    if (project_is_image(path))
        return is_story_image(path);
    if (fs_kind(path) == FILE_FOLDER)
        return driver_is_unit_folder(arena, &system_host, path);
    return driver_is_story(path);
}

bool story_file_is_ksc(const StoryFile *file) {
    return path_has_ending(str_from(file->path), ".ksc") && fs_kind(file->path) != FILE_FOLDER;
}

static int load_image(StoryFile *file, Str bytes) {
    char problem[CODEX_PROBLEM_SIZE];
    file->image = codex_image_load(bytes.data, bytes.length, problem);
    return file->image ? STATUS_OK : console_error(STATUS_FAILED, "cannot load `%s`: %s", file->path, problem);
}

/* The players of KSC expect its first error as an event, in the form of one at run time. */
static void print_syntax_error(const StoryFile *file, const Arguments *arguments, const Report *report) {
    const Finding *first = report->findings.items;
    while (first->diagnostic->severity != SEVERITY_ERROR)
        first++;
    Span span = first->diagnostic->span;
    const Source *source = span_source(first->sources, span);
    CodexEvent event = {
        .kind = CODEX_EVENT_ERROR, .op = "ERROR", .error = "SyntaxError", .message = first->diagnostic->message};
    event.place = (CodexPlace){source ? source->name : file->path, source ? source_line_of(source, span.start) : 1, 1};
    Buf out = {.arena = arguments->arena};
    if (cli_is(arguments, "format", "json")) {
        Json json = {.out = &out};
        event_open_json(&event, &json);
        event_close_json(&json);
        console_write(stdout, &out);
    }
    event_add_error_heading(&event, &out);
    console_write(stderr, &out);
}

int story_file_report(const StoryFile *file) {
    Report report = {.arena = file->project.arguments->arena};
    report_add(&report, file->module->diags);
    return console_report(&report, false, DIAGNOSTIC_CAP);
}

static int refuse(const StoryFile *file, const Arguments *arguments) {
    Report report = {.arena = arguments->arena};
    report_add(&report, file->module->diags);
    report_sort(&report);
    if (story_file_is_ksc(file))
        print_syntax_error(file, arguments, &report);
    return console_report(&report, false, DIAGNOSTIC_CAP);
}

int story_file_compile(StoryFile *file, Arguments *arguments) {
    *file = (StoryFile){.path = arguments->operands.items[0]};
    Project *project = &file->project;
    int status = project_plan(project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    const Unit *unit = file->unit = driver_named_unit(project->units);
    if (!unit)
        return console_error(STATUS_USAGE, "`%s` has no story to play", file->path);
    project->options.skip_lints = true;
    VEC_PUSH(arguments->arena, &project->compilations, driver_compile(unit, &project->options));
    file->module = VEC_LAST(project->compilations).module;
    if (module_has_errors(file->module))
        return refuse(file, arguments);
    return file->module->story ? STATUS_OK : console_error(STATUS_USAGE, "`%s` has no story to play", file->path);
}

/* From here on the player only quotes the sources, and a long story's IR is larger than its loaded image. */
static void keep_only_sources(StoryFile *file, Compilation *compilation) {
    Module *whole = compilation->module, *bare = module_new(whole->language, whole->name, whole->host);
    if (!bare)
        return;
    FOR_EACH (Source *const, source, whole->sources)
        module_add_text(bare, (*source)->path, (*source)->saved)->name =
            str_copy(bare->arena, str_from((*source)->name));
    *compilation = (Compilation){.module = bare, .options = compilation->options};
    file->module = bare;
    module_free(whole);
}

static int compile(StoryFile *file, Arguments *arguments, BytecodeOptions options) {
    int status = story_file_compile(file, arguments);
    if (status != STATUS_OK)
        return status;
    Compilation *compilation = &VEC_LAST(file->project.compilations);
    language_read(arguments, compilation);
    if (!driver_transform(compilation))
        return story_file_report(file);
    Arena scratch = arena_child(arguments->arena);
    Buf image = {.arena = &scratch};
    compilation_write_image(compilation, options, &image);
    if (!options.for_debugger && !file->module->cast)
        keep_only_sources(file, compilation);
    status = load_image(file, buf_str(&image));
    arena_free(&scratch);
    return status;
}

int story_file_open(StoryFile *file, Arguments *arguments, BytecodeOptions options) {
    *file = (StoryFile){.path = arguments->operands.items[0]};
    if (!project_is_image(file->path))
        return compile(file, arguments, options);
    if (options.for_debugger)
        return console_error(STATUS_USAGE, "`%s` is an image: the debugger needs the source", file->path);
    Str bytes;
    int status = project_read_built(arguments->arena, file->path, &bytes);
    return status == STATUS_OK ? load_image(file, bytes) : status;
}

void story_file_close(StoryFile *file) {
    codex_image_free(file->image);
    project_free(&file->project);
}

/* The source of that name, as places give it; NULL if it is not at hand. */
static const Source *source_named(const StoryFile *file, const char *name) {
    if (!file->module || !name)
        return NULL;
    FOR_EACH (Source *const, source, file->module->sources)
        if (strcmp((*source)->name, name) == 0)
            return *source;
    return NULL;
}

Str story_file_line(const StoryFile *file, CodexPlace place) {
    const Source *source = source_named(file, place.file);
    return source ? utf8_trim(module_text(file->module, source_line(source, place.line))) : STR("");
}
