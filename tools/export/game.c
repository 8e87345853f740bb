#include "tools/export/game.h"

#include "compiler/image.h"
#include "runtime/codexrt.h"
#include "support/files/path.h"
#include "support/text/nearest.h"

/* Keeps the story that the one PATH is, or else the world with its scenes, or else the only story there is. */
static int choose_units(Project *project) {
    const Unit *named = project->paths.count == 1 ? driver_named_unit(project->units) : NULL;
    if (named && named->front_end->makes == MAKES_STORY)
        project_keep_only(project, named);
    project_link(project);
    if (project->survey->world) {
        project_keep_game(project);
        return STATUS_OK;
    }
    project_keep(project, MAKES_STORY);
    Units stories = project->units;
    if (stories.count > 1)
        return console_error(STATUS_USAGE, "there is more than one story to export (`%s` and `%s`): name one",
                             stories.items[0].name, stories.items[1].name);
    return stories.count ? STATUS_OK : console_error(STATUS_USAGE, "there is no story or world to export");
}

static void add_name(Buf *names, const char *name) {
    buf_printf(names, "%s`%s`", names->length ? ", " : "", name);
}

static int check_language(const ExportedGame *game, const CodexImage *first) {
    Buf known = {.arena = game->arena};
    bool is_known = !game->language || strcmp(game->language, "none") == 0;
    const char *name;
    for (size_t i = 0; (name = codex_name(first, CODEX_LANGUAGES, i)); i++) {
        is_known = is_known || strcmp(name, game->language) == 0;
        add_name(&known, name);
    }
    FOR_EACH (const GamePart, part, game->parts) {
        for (uint32_t i = 0; part->module->story && i < part->module->story->tables.count; i++) {
            name = part->module->story->tables.items[i].language;
            is_known = is_known || strcmp(name, game->language) == 0;
            if (part == game->parts.items)
                add_name(&known, name);
        }
    }
    add_name(&known, "none");
    return is_known ? STATUS_OK
                    : console_error(STATUS_USAGE, "there is no text in the language `%s`; `--lang` can be %s",
                                    game->language, buf_str(&known).data);
}

static int refuse_start(const ExportedGame *game, const CodexImage *image) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(game->start));
    for (const char *type = NULL; (type = codex_next_type(image, NULL, type));)
        nearest_offer(&nearest, str_from(type));
    return console_error(STATUS_USAGE, "there is no type `%s` to start in%s", game->start,
                         nearest_hint(game->arena, &nearest));
}

/* What would otherwise be found out only by opening the page. */
static int check_world(const ExportedGame *game, const CodexImage *image) {
    CodexTypeInfo info;
    if (game->start && !codex_type_info(image, game->start, &info))
        return refuse_start(game, image);
    CodexWorld *world = codex_world_create(image, NULL);
    if (!world)
        arena_exhausted(game->arena);
    int status = codex_start(world) == CODEX_OK
                     ? STATUS_OK
                     : console_error(STATUS_FAILED, "the world cannot be started: %s", codex_outcome(world)->message);
    codex_world_free(world);
    return status;
}

static int check_options(const ExportedGame *game) {
    const GamePart *first = game->parts.items;
    CodexImage *image = codex_image_load(first->image.data, first->image.length, NULL);
    if (!image)
        arena_exhausted(game->arena);
    int status = check_language(game, image);
    if (status == STATUS_OK && first->module->world)
        status = check_world(game, image);
    else if (game->start)
        console_warning("`--start` does nothing for a story");
    codex_image_free(image);
    return status;
}

/* A world's unit is always called `world`, so it goes by its first PATH. */
static const char *name_of(const Project *project) {
    Arena *arena = project->arguments->arena;
    const Unit *unit = project->units.items;
    if (unit->front_end->makes == MAKES_STORY)
        return unit->name;
    const char *path = project->paths.items[0];
    Str name = path_name(fs_identity(arena, path));
    return str_copy(arena, fs_kind(path) == FILE_FOLDER ? name : path_without_ending(name));
}

int game_compile(ExportedGame *game, Project *project) {
    const Arguments *arguments = project->arguments;
    int status = choose_units(project);
    if (status != STATUS_OK)
        return status;
    bool is_sound = project_compile(project);
    FOR_EACH (Compilation, compilation, project->compilations)
        is_sound = is_sound && driver_transform(compilation);
    if (!is_sound)
        return project_report(project);
    const char *name = name_of(project), *id = cli_value(arguments, "id");
    *game = (ExportedGame){.arena = arguments->arena,
                           .id = id ? id : name,
                           .name = name,
                           .title = cli_value(arguments, "title"),
                           .language = cli_value(arguments, "lang"),
                           .start = cli_value(arguments, "start"),
                           .debug = cli_value(arguments, "debug") != NULL};
    FOR_EACH (const Compilation, compilation, project->compilations) {
        Buf image = {.arena = game->arena};
        compilation_write_image(compilation, (BytecodeOptions){0}, &image);
        VEC_PUSH(game->arena, &game->parts, (GamePart){.module = compilation->module, .image = buf_str(&image)});
    }
    game_declare_media(project);
    status = project_report(project);
    return status == STATUS_OK ? check_options(game) : status;
}
