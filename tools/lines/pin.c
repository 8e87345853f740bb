#include "tools/lines/pin.h"

#include "support/files/path.h"
#include "support/text/utf8.h"
#include "tools/common/console.h"
#include "tools/common/output.h"
#include "tools/common/rewrite.h"

/* A comment on a line of its own, indented as the line below it is. */
static Edit pin_above(Arena *arena, const Source *source, uint32_t line, Str id) {
    Span span = source_line(source, line);
    Str text = str_slice(source->text, span.start, span.end);
    const char *pin = str_format(arena, "%.*s%s@id %.*s\n", (int)(utf8_trim(text).data - text.data), text.data,
                                 path_has_ending(str_from(source->path), ".ksc") ? "//" : ";", STR_ARG(id));
    return (Edit){{source->id, span.start, span.start}, str_from(pin)};
}

static int write_pins(Module *module, const SourceEdits *by_file) {
    Staging staging = {.arena = module->arena, .durable = true};
    FOR_EACH (Source *const, source, module->sources)
        if (by_file[(*source)->id].count)
            output_stage(&staging, (*source)->path, rewrite_source(module->arena, *source, &by_file[(*source)->id]));
    return output_commit(&staging);
}

int pin_lines(Module *module, const StoryLines *lines) {
    SourceEdits *by_file = NEW_ARRAY(module->arena, SourceEdits, module->sources.count + 1);
    uint64_t previous = 0;
    uint32_t added = 0;
    FOR_EACH (const StoryLine, line, lines->all) {
        if (!line->node)
            continue;
        const Source *source = span_source(&module->sources, line->span);
        uint32_t number = source_line_of(source, line->span.start);
        bool shares_line = previous == key_of_pair(source->id, number);
        previous = key_of_pair(source->id, number);
        if (line->id_is_stable)
            continue;
        if (shares_line) {
            console_warning("%s:%u: `%.*s` is not pinned, since another line starts there; give it a line of its own",
                            source->path, number, STR_ARG(line->text));
            continue;
        }
        VEC_PUSH(module->arena, &by_file[source->id], pin_above(module->arena, source, number, line->id));
        added++;
    }
    int status = write_pins(module, by_file);
    if (status == STATUS_OK)
        printf("pinned %u line%s\n", added, plural(added));
    return status;
}
