#include "tools/build/build.h"
#include "tools/common/output.h"

static int build_once(Arguments *arguments, PathList *sources) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    project.options.buildings = building_options(cli_value(arguments, "edition"), cli_value(arguments, "target"), true);
    building_options_set_language(&project.options.buildings, cli_value(arguments, "language"));
    if (status == STATUS_OK)
        status = build_project(&project, cli_value(arguments, "out"), cli_value(arguments, "depfile"), sources);
    project_free(&project);
    return status;
}

/* Ends only when it is interrupted, or if its very first build was asked for wrongly. */
static int watch(const Arguments *arguments) {
    for (bool first = true;; first = false) {
        Arena arena = {0};
        Arguments round = *arguments;
        round.arena = &arena;
        PathList sources = {0};
        uint64_t fingerprint = build_fingerprint(&arguments->operands);
        if (build_once(&round, &sources) == STATUS_USAGE && first) {
            arena_free(&arena);
            return STATUS_USAGE;
        }
        fflush(stdout);
        fputs("watching for changes; Ctrl-C stops\n", stderr);
        build_wait_for_change(&arguments->operands, fingerprint, &sources);
        arena_free(&arena);
    }
}

static int run(Arguments *arguments) {
    if (!*cli_value(arguments, "out"))
        return console_error(STATUS_USAGE, "`--out` needs a folder's name");
    if (output_is_source(arguments->arena, cli_value(arguments, "depfile"), NULL))
        return STATUS_USAGE;
    return cli_value(arguments, "watch") ? watch(arguments) : build_once(arguments, &(PathList){0});
}

const Command command_build = {
    .name = "build",
    .operands = "PATH...",
    .summary = "Checks a content tree, then writes every artefact that is out of date.",
    .example = "codexc build content -o out",
    .options =
        (const Option[]){{"out", 'o', "DIR", "where to write", true},
                         {"watch", 0, NULL, "build again whenever a source is saved", false},
                         {"depfile", 0, "FILE", "write what DIR/content.db depends on, for Make or Ninja", false},
                         REPORT_OPTIONS,
                         COMPILE_OPTIONS,
                         {0}},
    .run = run,
};
