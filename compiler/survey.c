#include "compiler/survey.h"

#include "compiler/driver.h"
#include "compiler/passes.h"
#include "ir/declarations/story.h"
#include "support/wire.h"

const Module *survey_read(Arena *arena, const Unit *unit, const CompileOptions *options) {
    static const Passes none;
    CompileOptions alone = *options;
    alone.passes = &none;
    alone.survey = NULL;
    Module **holder = module_holder(arena);
    *holder = driver_try_compile(unit, &alone).module;
    if (!*holder)
        arena_exhausted(arena);
    return *holder;
}

/* A key is spelt out in the text, unless it is written with escapes, which need a backslash. */
bool survey_may_find_scenes(Arena *arena, const Host *host, const Unit *world) {
    Arena scratch = arena_child(arena);
    bool found = false;
    for (uint32_t i = 0; i < world->inputs.count && !found; i++) {
        const char *path = world->inputs.items[i].path;
        Str text;
        if (host_kind(host, &scratch, path) == FILE_REGULAR &&
            host_read(host, &scratch, path, SOURCE_SIZE_LIMIT, &text) == 0)
            found = strstr(text.data, "scene") || strstr(text.data, "\\x") || strstr(text.data, "\\u00");
        arena_free(&scratch);
    }
    return found;
}

static GameStory *story_named(Game *game, Str name) {
    Name found = intern_find(&game->names, name);
    return found ? &game->stories.items[found->id] : NULL;
}

static void list_units(Arena *arena, Survey *survey, Units units) {
    Game *game = &survey->game;
    FOR_EACH (const Unit, unit, units) {
        if (unit->front_end->makes == MAKES_WORLD && !survey->world)
            survey->world = arena_copy(arena, unit, sizeof *unit);
        if (unit->front_end->makes != MAKES_STORY)
            continue;
        Name name = intern(arena, &game->names, str_from(unit->name));
        if (name->id == game->stories.count)
            VEC_PUSH(arena, &game->stories, (GameStory){.name = name->text});
        game->stories.items[name->id].count++;
    }
}

static const Module *keep_module(Survey *survey, const Unit *unit, const CompileOptions *options) {
    const Module *module = survey_read(&survey->holders, unit, options);
    VEC_PUSH(&survey->holders, &survey->modules, module);
    FOR_EACH (Diagnostic *const, it, module->diags->list)
        survey->has_errors |= (*it)->severity == SEVERITY_ERROR || (*it)->misread.file;
    return module;
}

static void note_scenes(Arena *arena, Survey *survey) {
    Game *game = &survey->game;
    FOR_EACH (SceneStart *const, scene, game->world->world->scenes) {
        GameStory *story = story_named(game, name_str((*scene)->story));
        survey->has_errors |= !story;
        if (story)
            story->is_played = true;
        if (story && (*scene)->label)
            VEC_PUSH(arena, &story->entries, (*scene)->label);
    }
}

static void note_names(Arena *arena, Game *game, GameStory *story) {
    const Module *module = story->module;
    for (uint32_t i = 0; module->story && i < module->story->labels.count; i++)
        intern(arena, &story->labels, name_str(module->story->labels.items[i]->label->name));
    FOR_EACH (const Reference, use, module->symbols.references)
        if (use->symbol->kind == SYM_SYMBOL && use->use == USE_WRITE)
            intern(arena, &game->given, name_str(use->symbol->name));
}

static void add_sources(Buf *out, const Module *module) {
    FOR_EACH (Source *const, source, module->sources) {
        wire_add_text(out, str_from((*source)->name));
        wire_add_number(out, str_hash((*source)->text));
    }
}

/* A story depends on the world, and on the other stories only through the symbols that they give. */
static void take_fingerprints(Arena *arena, Survey *survey) {
    Buf world = {.arena = arena}, stories = {.arena = arena};
    wire_add_number(&stories, survey->has_errors);
    add_sources(&stories, survey->game.world);
    FOR_EACH (const GameStory, story, survey->game.stories) {
        if (!story->is_played)
            continue;
        wire_add_text(&world, str_from(story->name));
        wire_add_number(&world, story->count);
        if (!story->module)
            continue;
        add_sources(&world, story->module);
        FOR_EACH (const Reference, use, story->module->symbols.references)
            if (use->symbol->kind == SYM_SYMBOL && use->use == USE_WRITE)
                wire_add_text(&stories, name_str(use->symbol->name));
    }
    survey->for_world = str_hash(buf_str(&world));
    survey->for_stories = str_hash(buf_str(&stories));
}

Survey *survey_make(Arena *arena, Units units, const CompileOptions *options) {
    Survey *survey = NEW(arena, Survey);
    Game *game = &survey->game;
    survey->holders = arena_child(arena);
    list_units(arena, survey, units);
    if (!survey->world || !game->stories.count || !survey_may_find_scenes(arena, options->host, survey->world))
        return survey;
    const Module *world = keep_module(survey, survey->world, options);
    if (!world->world || !world->world->scenes.count) {
        survey_free(survey);
        survey->for_stories = survey->has_errors;
        return survey;
    }
    game->world = world;
    note_scenes(arena, survey);
    FOR_EACH (const Unit, unit, units) {
        GameStory *story = survey_plays(survey, unit) ? story_named(game, str_from(unit->name)) : NULL;
        if (story && story->count == 1) {
            story->module = keep_module(survey, unit, options);
            note_names(arena, game, story);
            FOR_EACH (const Name, label, story->entries)
                survey->has_errors |= !intern_find(&story->labels, name_str(*label));
        }
    }
    take_fingerprints(arena, survey);
    return survey;
}

void survey_free(Survey *survey) {
    if (!survey)
        return;
    arena_free(&survey->holders);
    survey->modules = (SurveyModules){0};
}

bool survey_plays(const Survey *survey, const Unit *unit) {
    const GameStory *story = game_story(&survey->game, str_from(unit->name));
    return unit->front_end->makes == MAKES_STORY && story && story->is_played;
}
