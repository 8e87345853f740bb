#include "runtime/image/dump.h"
#include "runtime/image/load.h"
#include "support/seal.h"
#include "tools/codexc/project.h"

static int run(Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Str bytes;
    int status = project_read_built(arguments->arena, path, &bytes);
    if (status != STATUS_OK)
        return status;
    Image image;
    const char *problem = image_load(arguments->arena, bytes, &image);
    if (problem)
        return console_error(STATUS_FAILED, "cannot load `%s`: %s", path, problem);
    Buf out = {.arena = arguments->arena};
    image_dump(&image, seal_version(bytes), &out);
    console_write(stdout, &out);
    return STATUS_OK;
}

const Command command_dump = {
    .name = "dump",
    .operands = "IMAGE",
    .summary = "Loads a built image and prints its tables and code.",
    .example = "codexc dump out/world.cxb",
    .run = run,
};
