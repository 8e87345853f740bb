#include "tools/play/story/record.h"

#include "runtime/story/story.h"
#include "simulation/common/spelling.h"
#include "support/files/path.h"
#include "tools/common/output.h"

/* Those that `--persist` has given the story. */
static void add_persistent(Buf *out, CodexStory *story) {
    const Program *program = story->vm.program;
    for (uint32_t cell = program->first_global; cell < program->first_global + program->image->globals.count; cell++) {
        CodexDatum value = story_datum(story->vm.cells[cell]);
        if (!program->variables[cell]->persistent || value.type == CODEX_NULL)
            continue;
        const char *name = story_variable_name(story, out->arena, cell).data;
        if (value.container) {
            console_warning("a test cannot set `%s` to an array or an object, so the recording leaves it unset", name);
            continue;
        }
        buf_printf(out, "set %s ", name);
        spelling_add_value(out, value);
        buf_putc(out, '\n');
    }
}

int recording_start(Recording *recording, const Arguments *arguments, const StoryFile *file, CodexStory *story) {
    Arena *arena = arguments->arena;
    const char *path = cli_value(arguments, "record"), *seed = cli_value(arguments, "seed");
    if (!path)
        return STATUS_OK;
    if (output_is_source(arena, path, file->module ? &file->module->sources : NULL))
        return STATUS_USAGE;
    const char *others[] = {file->path, cli_value(arguments, "save"), cli_value(arguments, "persist")};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i] && fs_same_file(arena, others[i], path))
            return console_error(STATUS_USAGE, "`%s` has another use here; name another file for `--record`", path);
    *recording = (Recording){path, {.arena = arena}, {.arena = arena}, {.arena = arena}};
    buf_puts(&recording->opening, "story ");
    spelling_add_name(&recording->opening,
                      file->unit ? str_from(file->unit->name) : path_without_ending(path_name(file->path)));
    buf_putc(&recording->opening, '\n');
    if (seed)
        buf_printf(&recording->opening, "seed %s\n", seed);
    add_persistent(&recording->opening, story);
    return STATUS_OK;
}

/* A test runs in the source's language, whichever was played. */
static Str source_label(const CodexStory *story, uint32_t offer) {
    const Instruction *option = story->offers.items[offer];
    return story_line_use(story->vm.program, option) ? image_string(story->vm.program->image, option->a)
                                                     : str_from(story->event.options[offer].label);
}

void recording_note_choice(Recording *recording, const CodexStory *story, uint32_t pick) {
    if (!recording->path || pick >= story->event.option_count)
        return;
    uint32_t first = 0;
    while (!str_equal(source_label(story, first), source_label(story, pick)))
        first++;
    buf_puts(&recording->choices, "choose ");
    if (first == pick)
        spelling_add_string(&recording->choices, source_label(story, pick));
    else if (story->event.options[pick].id)
        buf_puts(&recording->choices, story->event.options[pick].id);
    else
        buf_printf(&recording->choices, "%u", pick);
    buf_putc(&recording->choices, '\n');
}

void recording_note_battle(Recording *recording, bool won) {
    if (recording->path)
        buf_printf(&recording->battles, "%s%s", recording->battles.length ? "," : "battle ", won ? "win" : "lose");
}

int recording_write(Recording *recording, const CodexStory *story) {
    Buf *test = &recording->opening;
    if (!recording->path)
        return STATUS_OK;
    if (recording->battles.length)
        buf_printf(test, "%s\n", buf_str(&recording->battles).data);
    buf_add(test, buf_str(&recording->choices));
    if (story->phase == PHASE_OVER && story->event.kind == CODEX_EVENT_END) {
        buf_puts(test, "expect ending ");
        spelling_add_name(test, str_from(codex_story_ending(story)));
        buf_putc(test, '\n');
    }
    return output_write(recording->path, test, NULL);
}
