#include "tools/cairn/show.h"

#include "support/text/nearest.h"

const Scene *cairn_main_scene(const Scenes *scenes) {
    FOR_EACH (const Scene, scene, *scenes)
        if (scene->scopes.items[0]->kind != SCOPE_STRUCT)
            return scene;
    return scenes->items;
}

/* Structs and sites are looked at before places. */
static int show_only(const CairnBuild *build, const char *name, SceneShower *show) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(name));
    for (int merged = 1; merged >= 0; merged--) {
        Scenes scenes = scenes_of(build->arguments->arena, &build->scopes, merged);
        FOR_EACH (Scene, scene, scenes) {
            if (strcmp(scene->name, name) == 0)
                return show(build, &(Scenes){scene, 1, 1});
            nearest_offer(&nearest, str_from(scene->name));
        }
    }
    console_error(STATUS_USAGE, "no struct, site or place called `%s` was built", name);
    if (nearest.count)
        cairn_say("  did you mean `%.*s`?", STR_ARG(nearest.found[0]));
    return STATUS_USAGE;
}

int cairn_show_scenes(const CairnBuild *build, SceneShower *show) {
    if (cli_value(build->arguments, "only"))
        return show_only(build, cli_value(build->arguments, "only"), show);
    Scenes scenes = scenes_of(build->arguments->arena, &build->scopes, true);
    return show(build, &scenes);
}

int cairn_show(const Arguments *arguments, SceneShower *show) {
    int status;
    CairnBuild build = cairn_build(arguments, false, &status);
    Module *module = build.module;
    if (!module)
        return status;
    status = cairn_report_module(module, cli_is(arguments, "format", "json"));
    if (cairn_refuse_target(&build))
        status = STATUS_FAILED;
    if (status == STATUS_OK)
        status = cairn_show_scenes(&build, show);
    module_free(module);
    return status;
}
