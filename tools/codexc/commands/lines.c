#include "passes/lines.h"
#include "compiler/tables.h"
#include "passes/translations/update.h"
#include "support/files/path.h"
#include "support/text/nearest.h"
#include "tools/common/output.h"
#include "tools/lines/pin.h"
#include "tools/lines/print.h"
#include "tools/lines/world.h"
#include "tools/play/story/file.h"

static int check_speaker(Arena *arena, const StoryLines *lines, const char *speaker) {
    Nearest nearest;
    nearest_start(&nearest, &nearest_default_rule, str_from(speaker));
    FOR_EACH (const StoryLine, line, lines->all) {
        if (line->kind == STORY_LINE_SPEAKER && str_is(line->text, speaker))
            return STATUS_OK;
        if (line->kind == STORY_LINE_SPEAKER)
            nearest_offer(&nearest, line->text);
    }
    return console_error(STATUS_USAGE, "no line has the speaker `%s`%s", speaker, nearest_hint(arena, &nearest));
}

static int write_table(const char *path, Buf *csv, UpdateCounts counts) {
    Staging staging = {.arena = csv->arena, .durable = true};
    output_stage(&staging, path, buf_str(csv));
    int status = output_commit(&staging);
    Buf summary = {.arena = csv->arena};
    buf_printf(&summary, "%s: %u line%s, %u to translate, %u to review, %u obsolete\n", path, counts.lines,
               plural(counts.lines), counts.untranslated, counts.to_review, counts.obsolete);
    if (status == STATUS_OK)
        console_write(stdout, &summary);
    return status;
}

static int tabulate(const Arguments *arguments, const StoryFile *file, Module *module, const StoryLines *lines) {
    const char *language = cli_value(arguments, "lang"), *speaker = cli_value(arguments, "speaker");
    TableFile table_file = language ? tables_file_for(arguments->arena, file->unit, language) : (TableFile){0};
    LineTable table = line_table_new();
    bool exists = language && fs_kind(table_file.path) != FILE_MISSING;
    bool is_usable = !exists || line_table_read(module, &table_file, &table);
    int status = story_file_report(file);
    if (status != STATUS_OK)
        return status;
    if (!is_usable)
        return console_error(STATUS_FAILED, "`%s` is no table of lines, and has been left as it is", table_file.path);
    if (speaker && check_speaker(arguments->arena, lines, speaker) != STATUS_OK)
        return STATUS_USAGE;
    if (speaker && language && !exists)
        console_warning("`%s` does not exist, so no line has a translation", table_file.path);
    Buf csv = {.arena = arguments->arena};
    UpdateCounts counts = line_table_update(module, lines, &table, speaker, &csv);
    if (language && !speaker)
        return write_table(table_file.path, &csv, counts);
    print_line_table(&csv);
    return STATUS_OK;
}

static int run_on_story(Arguments *arguments) {
    StoryFile file;
    int status = story_file_compile(&file, arguments);
    if (status == STATUS_OK) {
        Module *module = VEC_LAST(file.project.compilations).module;
        const StoryLines *lines = lines_find(module);
        lines_refuse_repeated_pins(module, lines);
        if (!cli_value(arguments, "pin"))
            status = tabulate(arguments, &file, module, lines);
        else if (module->story->is_from_editor)
            status = console_error(STATUS_FAILED, "the editor writes the pages of `%s` afresh, and would drop the pins",
                                   file.path);
        else if ((status = story_file_report(&file)) == STATUS_OK)
            status = pin_lines(module, lines);
    }
    story_file_close(&file);
    return status;
}

static int run(Arguments *arguments) {
    const char *language = cli_value(arguments, "lang"), *path = arguments->operands.items[0];
    if (cli_value(arguments, "pin") && (language || cli_value(arguments, "speaker")))
        return console_error(STATUS_USAGE, "`--pin` does not go with `--lang` or `--speaker`");
    if (language && !tables_is_language(str_from(language)))
        return console_error(STATUS_USAGE, "`--lang` takes a language such as `en` or `pt-BR`, not `%s`", language);
    if (project_is_image(path))
        return console_error(STATUS_USAGE, "`%s` is an image: name its sources", path);
    return story_file_is_story(arguments->arena, path) ? run_on_story(arguments) : world_lines(arguments);
}

const Command command_lines = {
    .name = "lines",
    .operands = "PATH",
    .summary =
        "Lists the text of a story or a world for translators and actors, and keeps its translations up to date.",
    .example = "codexc lines tale --lang en",
    .options = (const Option[]){{"lang", 0, "LANGUAGE",
                                 "update this language's table, or write a world's missing texts", false},
                                {"speaker", 0, "NAME", "only print the rows of this speaker", false},
                                {"pin", 0, NULL, "write each line's id above it, so that edits keep it", false},
                                {0}},
    .run = run,
};
