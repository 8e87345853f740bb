#include "tools/export/pack.h"
#include "tools/export/player.h"

static int run(Arguments *arguments) {
    if (!player_script[0])
        return console_error(STATUS_FAILED,
                             "this codexc was built without the browser's player; run `make player` to add it");
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    ExportedGame game;
    status = game_compile(&game, &project);
    if (status == STATUS_OK) {
        game_warn_of_unpresented(&game);
        game_find_media(&game);
        status = pack_game(&game, cli_value(arguments, "output"));
    }
    project_free(&project);
    return status;
}

const Command command_export = {
    .name = "export",
    .operands = "PATH...",
    .summary = "Writes a story or a world as a game that plays in a browser, with nothing to install.",
    .example = "codexc export my-novel -o game.html",
    .options =
        (const Option[]){
            {"output", 'o', "FILE", "a `.html` file with the assets inside, a `.zip` file, or a folder", true},
            {"debug", 0, NULL, "show files and lines, and let a tester download the route as a route test", false},
            {"title", 0, "TEXT", "the title to show (default: a story's own, or a world's folder)", false},
            {"lang", 0, "LANGUAGE", "the language to start in, or `none` (default: the browser's)", false},
            {"start", 0, "TYPE", "the place in which a world's character starts (default: the player picks)", false},
            {"id", 0, "NAME", "the name under which the browser keeps saves (default: that of the PATH)", false},
            {"exclude", 0, "GLOB", "leave out the files and folders that match; may be repeated", false},
            {"max-seconds", 0, "S", "the processor time allowed for a story's proof (default: 60)", false},
            {"deny-warnings", 0, NULL, "fail if the check gives any warning", false},
            ALLOW_OPTION,
            {0},
        },
    .run = run,
};
