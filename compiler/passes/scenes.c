#include "passes/scenes/scenes.h"

#include "compiler/driver.h"
#include "compiler/survey.h"

typedef struct RoleLink {
    const Game *game;
    const Module *world;
} RoleLink;

static void link_roles(Module *module, void *context) {
    const RoleLink *link = context;
    scenes_link_roles(module, link->game, link->world);
}

/* The survey keeps no world that starts no scene, so a story with roles then has it read for itself. */
static void link_story(Compilation *compilation, const Survey *survey) {
    Module *module = compilation->module;
    Module *own = survey->world && !survey->game.world ? survey_read(survey->world, &compilation->options) : NULL;
    jmp_buf *on_exhausted = module->arena->on_exhausted;
    driver_guard(module, link_roles, &(RoleLink){&survey->game, own ? own : survey->game.world});
    module->arena->on_exhausted = on_exhausted;
    module_free(own);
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
