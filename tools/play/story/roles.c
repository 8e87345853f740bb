#include "tools/play/story/roles.h"

#include "passes/scenes/scenes.h"
#include "runtime/scenes/roles.h"
#include "tools/common/console.h"

static int refuse(const StoryFile *file) {
    if (!file->module)
        return console_error(STATUS_FAILED, "E_NO_WORLD: `%s` has roles, so it needs a world; play its `world.cxb`",
                             file->path);
    Module *module = VEC_LAST(file->project.compilations).module;
    scenes_link_roles(module, &(Game){0}, NULL);
    diag_note(VEC_LAST(module->diags->list), NO_SPAN,
              "`codexc play --assume a,b` plays it alone, with those world states true; `--assume ''` with none");
    return project_report(&file->project);
}

int story_roles_assume(const Arguments *arguments, const StoryFile *file, CodexStory *story) {
    const char *assumed = cli_value(arguments, "assume");
    if (!assumed)
        return codex_image_has_roles(file->image) ? refuse(file) : STATUS_OK;
    roles_assume_nothing(story);
    for (Str rest = str_from(assumed); rest.length;) {
        Str state = str_cut(&rest, ',');
        if (!roles_assume(story, state))
            return console_error(STATUS_USAGE, "`--assume` takes world states, and `%s` has none called `%.*s`",
                                 file->path, STR_ARG(state));
    }
    return STATUS_OK;
}
