#include "passes/scenes/scenes.h"

#include "compiler/driver.h"
#include "compiler/survey.h"

/* The survey keeps no world that starts no scene, so a story with roles then has it read for itself. */
static void link_story(Compilation *compilation, const Survey *survey) {
    Arena scratch = arena_child(compilation->module->arena);
    const Module *world = survey->game.world;
    if (survey->world && !world)
        world = survey_read(&scratch, survey->world, &compilation->options);
    scenes_link_roles(compilation->module, &survey->game, world);
    arena_free(&scratch);
}

void pass_scenes(Compilation *compilation) {
    Module *module = compilation->module;
    const Survey *survey = compilation->options.survey;
    if (!survey)
        return;
    if (module->world)
        scenes_link_world(module, &survey->game);
    if (module->story)
        scenes_mark_entries(module, &survey->game);
    if (module->cast)
        link_story(compilation, survey);
}
