#include "tools/lsp/handlers/translations.h"

#include "ir/declarations/story.h"
#include "support/text/ascii.h"

/* The last line that starts on or above the cursor's, if it reaches that far. */
static const StoryLine *line_at(const StoryLines *lines, const Source *source, uint32_t offset) {
    Span row = source_line_at(source, offset);
    const StoryLine *found = NULL;
    FOR_EACH (const StoryLine, line, lines->all) {
        bool has_nearer = found && found->span.start >= row.start && line->span.start > offset;
        if (line->node && line->span.file == source->id && line->span.start <= row.end &&
            line_end_offset(line) >= row.start && !has_nearer)
            found = line;
    }
    return found;
}

static void add_as_text(Buf *markdown, Str text) {
    for (const char *at = text.data; at < text.data + text.length; at++) {
        if (*at == '\n' || (*at > ' ' && *at < 0x7F && !is_word_byte(*at)) || *at == '_')
            buf_puts(markdown, *at == '\n' ? "  " : strchr(",.'\"?@;", *at) ? "" : "\\");
        buf_putc(markdown, *at);
    }
}

void describe_translations(const Module *module, const Source *source, uint32_t offset, Buf *markdown) {
    const Story *story = module->story;
    const StoryLines *lines = story && story->translations.count ? story->translations.items->lines : NULL;
    const StoryLine *line = lines ? line_at(lines, source, offset) : NULL;
    if (!line)
        return;
    buf_printf(markdown, "line `%.*s`", STR_ARG(line->id));
    FOR_EACH (const Translation, translation, story->translations) {
        Str text = translation->texts[line - lines->all.items];
        buf_printf(markdown, "\n\n**%s**: %s", translation->language, text.length ? "" : "*not translated*");
        add_as_text(markdown, text);
    }
}
