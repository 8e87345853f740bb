#include "tools/play/story/player.h"
#include "tools/play/world.h"

static const Option STORIES[] = {STORY_OPTIONS, RECORD_OPTION, {0}}, WORLDS[] = {PLAY_WORLD_OPTIONS, {0}};

static void warn_of_unused(const Arguments *arguments, const Option *unused, const char *played) {
    for (const Option *option = unused; option->name; option++)
        if (cli_value(arguments, option->name) && strcmp(option->name, "seed") != 0 &&
            strcmp(option->name, "lang") != 0)
            console_warning("`--%s` does nothing for a %s", option->name, played);
}

static int run(Arguments *arguments) {
    const PathList *paths = &arguments->operands;
    bool is_story = paths->count == 1 && story_file_is_story(arguments->arena, paths->items[0]);
    warn_of_unused(arguments, is_story ? WORLDS : STORIES, is_story ? "story" : "world");
    return is_story ? play_story(arguments) : play_world(arguments);
}

const Command command_play = {
    .name = "play",
    .operands = "PATH...",
    .summary = "Plays a script, a work, a Lattice story or a world, from its sources or its image.",
    .example = "codexc play story.ksc --choose 0,1 --save slot.json",
    .options = (const Option[]){STORY_OPTIONS, RECORD_OPTION, PLAY_WORLD_OPTIONS, {0}},
    .run = run,
};
