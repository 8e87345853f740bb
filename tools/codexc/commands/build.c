#include "support/path.h"
#include "support/staging.h"
#include "tools/codexc/project.h"

static int run(Arguments *arguments) {
    Project project;
    int status = project_plan(&project, arguments, &arguments->operands);
    if (status != STATUS_OK)
        return status;
    Staging staging = {.arena = arguments->arena};
    if (project_compile(&project)) {
        FOR_EACH (Module *, module, project.modules) {
            Artefacts artefacts = driver_emit(*module, &project.options);
            FOR_EACH (const Artefact, it, artefacts)
                staging_add(&staging, path_join(arguments->arena, cli_value(arguments, "out"), it->path), it->bytes);
        }
    }
    status = project_report(&project);
    if (status != STATUS_OK)
        staging_abandon(&staging);
    else if (!staging_commit(&staging))
        status = console_error(STATUS_FAILED, "cannot write `%s`: %s", staging.failed, strerror(staging.error));
    project_free(&project);
    return status;
}

const Command command_build = {
    .name = "build",
    .operands = "PATH...",
    .summary = "Checks a content tree, then writes every artefact.",
    .example = "codexc build content -o out",
    .options = (const Option[]){{"out", 'o', "DIR", "where to write", true}, FORMAT_OPTION, COMPILE_OPTIONS, {0}},
    .run = run,
};
