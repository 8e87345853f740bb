#include "tools/lines/pin.h"

#include "support/files/path.h"
#include "support/text/utf8.h"
#include "tools/common/console.h"
#include "tools/common/output.h"

/* A copy of one file as it was saved, with its byte order mark and its line ends, made line by line. */
typedef struct PinnedFile {
    const Source *source;
    Str rest;      /* what has not been copied */
    uint32_t line; /* the one that starts there */
    Str line_end;  /* the latest that was passed, or at the start the first */
    Buf out;
} PinnedFile;

static Str next_line_end(Str text) {
    size_t at = strcspn(text.data, "\r\n"), length = text.data[at] == '\r' && text.data[at + 1] == '\n' ? 2 : 1;
    return str_slice(text, at, MIN(at + length, text.length));
}

static void copy(PinnedFile *file, size_t length) {
    buf_add(&file->out, str_slice(file->rest, 0, length));
    file->rest = str_slice(file->rest, length, file->rest.length);
}

static PinnedFile start_file(Arena *arena, const Source *source) {
    PinnedFile file = {source, source->saved, 1, next_line_end(source->saved), {.arena = arena}};
    copy(&file, str_starts_with(file.rest, "\xEF\xBB\xBF") ? 3 : 0);
    file.line_end = file.line_end.length ? file.line_end : STR("\n");
    return file;
}

static void add_pin(PinnedFile *file, uint32_t line, Str id) {
    for (; file->line < line; file->line++) {
        file->line_end = next_line_end(file->rest);
        copy(file, (size_t)(file->line_end.data - file->rest.data) + file->line_end.length);
    }
    Span span = source_line(file->source, line);
    Str text = str_slice(file->source->text, span.start, span.end);
    buf_add(&file->out, str_slice(text, 0, (size_t)(utf8_trim(text).data - text.data)));
    buf_printf(&file->out, "%s@id %.*s%.*s", path_has_ending(str_from(file->source->path), ".ksc") ? "//" : ";",
               STR_ARG(id), STR_ARG(file->line_end));
}

static void finish_file(PinnedFile *file, Staging *staging) {
    if (!file->source)
        return;
    copy(file, file->rest.length);
    output_stage(staging, file->source->path, buf_str(&file->out));
}

int pin_lines(Module *module, const StoryLines *lines) {
    Staging staging = {.arena = module->arena, .durable = true};
    PinnedFile file = {0};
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
        if (source != file.source) {
            finish_file(&file, &staging);
            file = start_file(module->arena, source);
        }
        add_pin(&file, number, line->id);
        added++;
    }
    finish_file(&file, &staging);
    int status = output_commit(&staging);
    if (status == STATUS_OK)
        printf("pinned %u line%s\n", added, plural(added));
    return status;
}
