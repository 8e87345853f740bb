#include "tools/play/story_player.h"
#include "tools/play/world.h"

static int run(Arguments *arguments) {
    const PathList *paths = &arguments->operands;
    if (paths->count == 1 && story_file_is_story(arguments->arena, paths->items[0]))
        return play_story(arguments);
    return play_world(arguments);
}

const Command command_play = {
    .name = "play",
    .operands = "PATH...",
    .summary = "Plays a script, a work, a Lattice story or a world, from its sources or its image.",
    .example = "codexc play story.ksc --choose 0,1 --save slot.json",
    .options = (const Option[]){STORY_OPTIONS, PLAY_WORLD_OPTIONS, {0}},
    .run = run,
};
