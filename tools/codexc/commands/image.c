#include "compiler/image.h"
#include "compiler/tables.h"
#include "tools/common/output.h"
#include "tools/play/story/file.h"

static int write_image(StoryFile *file, const Arguments *arguments) {
    Compilation *story = &VEC_LAST(file->project.compilations);
    FOR_EACH (const TableFile, table, file->module->story->tables)
        compilation_read_language(story, table->language);
    if (!driver_transform(story))
        return story_file_report(file);
    Buf image = {.arena = arguments->arena};
    compilation_write_image(story, (BytecodeOptions){0}, &image);
    return output_write(cli_value(arguments, "output"), &image, &file->module->sources);
}

static int run(Arguments *arguments) {
    StoryFile file;
    int status = story_file_compile(&file, arguments);
    if (status == STATUS_OK)
        status = write_image(&file, arguments);
    story_file_close(&file);
    return status;
}

const Command command_image = {
    .name = "image",
    .operands = "STORY",
    .summary = "Writes the image of one story as `play` would run it: unproved, and even if it is a draft.",
    .example = "codexc image draft.lattice -o draft.cxb",
    .options = (const Option[]){{"output", 'o', "FILE", "the image to write", true}, {0}},
    .run = run,
};
