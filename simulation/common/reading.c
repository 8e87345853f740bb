#include "simulation/common/reading.h"

#include "runtime/story/story.h"
#include "simulation/common/spelling.h"
#include "support/text/utf8.h"

enum { QUOTED_SCALARS = 80, STEP_LIMIT = LOWER_WHEN_FUZZED(200000000) };

uint32_t reading_find_option(const CodexEvent *event, OptionName name) {
    for (uint32_t i = 0; i < event->option_count; i++) {
        const char *text = name.by == OPTION_BY_LABEL ? event->options[i].label : event->options[i].id;
        if (name.by == OPTION_BY_NUMBER ? i == name.number : text && str_is(name.text, text))
            return i;
    }
    return NO_INDEX;
}

void reading_add_options(Buf *out, const CodexEvent *choice) {
    for (size_t i = 0; i < choice->option_count; i++) {
        buf_puts(out, before_alternative(i == 0, i + 1 == choice->option_count));
        spelling_add_string(out, str_from(choice->options[i].label));
        if (choice->options[i].id)
            buf_printf(out, " (%s)", choice->options[i].id);
    }
}

const char *reading_field(const CodexEvent *event, const char *name) {
    for (size_t i = 0; i < event->field_count; i++)
        if (strcmp(event->fields[i].name, name) == 0)
            return event->fields[i].value.text;
    return NULL;
}

const CodexEvent *reading_next(CodexStory *story, Buf *lines) {
    uint64_t serial = story->speech.serial;
    const CodexEvent *event = codex_story_next_within(story, STEP_LIMIT);
    if (!event || event->kind != CODEX_EVENT_PRESENT)
        return event;
    bool is_spoken = story->phase == PHASE_SPEAKING;
    if (serial != story->speech.serial || (!is_spoken && event->field_count))
        buf_putc(lines, '\0');
    if (is_spoken && strcmp(event->op, "TEXT_NL") == 0)
        buf_putc(lines, '\n');
    const char *text = reading_field(event, "text");
    if (text)
        buf_puts(lines, text);
    return event;
}

const char *reading_find_line(Buf *lines, const char *text) {
    Str all = buf_str(lines);
    for (const char *line = all.data; line < all.data + all.length; line += strlen(line) + 1)
        if (*line && strstr(line, text))
            return line;
    return NULL;
}

static const char *last_line(Buf *lines) {
    Str all = buf_str(lines);
    const char *last = NULL;
    for (const char *line = all.data; line < all.data + all.length; line += strlen(line) + 1)
        last = *line ? line : last;
    return last;
}

void reading_add_found(Buf *out, Buf *lines, const char *line) {
    const char *quoted = line ? line : last_line(lines);
    if (!quoted) {
        buf_puts(out, "that no line was shown");
        return;
    }
    buf_puts(out, line ? "" : "no such line; the last one is ");
    spelling_add_string(out, (Str){quoted, utf8_offset(str_from(quoted), QUOTED_SCALARS)});
}

bool reading_wins_battle(Buf *results) {
    Str rest = {results->data, results->length}, first = rest.length ? str_cut(&rest, ',') : STR("win");
    bool won = str_is(first, "win");
    if (rest.length) {
        memmove(results->data, rest.data, rest.length);
        results->length = rest.length;
    }
    return won;
}
