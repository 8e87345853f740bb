#include "tools/play/debugger/debugger.h"

static int run(Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    if (fs_kind(path) == FILE_MISSING)
        return console_error(STATUS_USAGE, "`%s` does not exist", path);
    if (!story_file_is_story(arguments->arena, path))
        return console_error(STATUS_USAGE, "`%s` is not a script, a work or a Lattice story", path);
    return debug_story(arguments);
}

const Command command_debug = {
    .name = "debug",
    .operands = "FILE",
    .summary = "Plays a story under a debugger that reads standard input; its `help` lists the commands.",
    .example = "codexc debug story.ksc",
    .options = (const Option[]){STORY_OPTIONS, {0}},
    .run = run,
};
