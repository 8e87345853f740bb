#include "tools/play/story/transcript.h"

#include "support/text/utf8.h"
#include "tools/play/story/events.h"

#define STYLE_SPEAKER "\033[1;36m"
#define STYLE_DIRECTION "\033[2m"
#define STYLE_NUMBER "\033[1;33m"
#define STYLE_ANSWER "\033[32m"
#define STYLE_PLAIN "\033[0m"

static void set_style(Transcript *transcript, const char *style) {
    if (transcript->colour)
        buf_puts(transcript->out, style);
}

/* Lines after the first start with `indent`. */
static void add_text(Transcript *transcript, const char *text, const char *indent) {
    for (Str rest = str_from(text); rest.length;) {
        utf8_add_printable(transcript->out, str_cut(&rest, '\n'));
        if (rest.length)
            buf_printf(transcript->out, "\n%s", indent);
    }
}

static void end_styled_line(Transcript *transcript) {
    set_style(transcript, STYLE_PLAIN);
    buf_putc(transcript->out, '\n');
}

void transcript_break(Transcript *transcript) {
    if (transcript->in_line)
        buf_putc(transcript->out, '\n');
    transcript->in_line = false;
}

/* A paragraph, and a run of directions, is followed by an empty line. */
static void end_passage(Transcript *transcript) {
    transcript_break(transcript);
    if (transcript->in_paragraph || transcript->after_direction)
        buf_putc(transcript->out, '\n');
    transcript->in_paragraph = transcript->after_direction = false;
}

static const char *text_field(const CodexEvent *event, const char *name) {
    for (size_t i = 0; i < event->field_count; i++)
        if (strcmp(event->fields[i].name, name) == 0 && event->fields[i].value.type == CODEX_STRING)
            return event->fields[i].value.text;
    return "";
}

static void append_text(Transcript *transcript, const char *who, const char *text) {
    if (!transcript->in_paragraph || !str_is(buf_str(&transcript->speaker), who)) {
        end_passage(transcript);
        transcript->in_paragraph = true;
        transcript->speaker.length = 0;
        buf_puts(&transcript->speaker, who);
        if (*who) {
            set_style(transcript, STYLE_SPEAKER);
            add_text(transcript, who, "");
            end_styled_line(transcript);
        }
    }
    const char *indent = *who ? "  " : "";
    if (!transcript->in_line)
        buf_puts(transcript->out, indent);
    add_text(transcript, text, indent);
    transcript->in_line = true;
}

static void start_direction(Transcript *transcript) {
    if (!transcript->after_direction)
        end_passage(transcript);
    transcript->after_direction = true;
    set_style(transcript, STYLE_DIRECTION);
}

/* `[bg set: room, fade, fadeMs 500]`: a string says what it is, and other values need their names. */
static void add_direction(Transcript *transcript, const CodexEvent *event) {
    Arena arena = {0};
    Buf line = {.arena = &arena};
    buf_putc(&line, '[');
    for (const char *at = event->op; *at; at++)
        buf_putc(&line, *at == '_' ? ' ' : *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    for (size_t i = 0; i < event->field_count; i++) {
        const CodexField *field = &event->fields[i];
        buf_puts(&line, i ? ", " : ": ");
        if (field->value.type == CODEX_STRING) {
            buf_puts(&line, field->value.text);
        } else {
            buf_printf(&line, "%s ", field->name);
            datum_add_json(field->value, &(Json){.out = &line});
        }
    }
    buf_putc(&line, ']');
    start_direction(transcript);
    add_text(transcript, buf_str(&line).data, " ");
    end_styled_line(transcript);
    arena_free(&arena);
}

static void present(Transcript *transcript, const CodexEvent *event) {
    Str op = str_from(event->op);
    if (str_is(op, "TEXT_APPEND")) {
        append_text(transcript, text_field(event, "who"), text_field(event, "text"));
    } else if (str_is(op, "TEXT_NL")) {
        if (transcript->in_paragraph)
            buf_putc(transcript->out, '\n');
        transcript->in_line = false;
    } else if (str_is(op, "WAIT_CLICK") || str_is(op, "PAGE")) {
        end_passage(transcript);
    } else {
        add_direction(transcript, event);
    }
}

static void list_options(Transcript *transcript, const CodexEvent *event) {
    end_passage(transcript);
    for (size_t i = 0; i < event->option_count; i++) {
        set_style(transcript, STYLE_NUMBER);
        buf_printf(transcript->out, "%3zu) ", i);
        set_style(transcript, STYLE_PLAIN);
        add_text(transcript, event->options[i].label, "     ");
        buf_putc(transcript->out, '\n');
    }
}

void transcript_event(Transcript *transcript, const CodexEvent *event) {
    switch (event->kind) {
    case CODEX_EVENT_PRESENT: present(transcript, event); break;
    case CODEX_EVENT_CHOICE: list_options(transcript, event); break;
    case CODEX_EVENT_BATTLE: add_direction(transcript, event); break;
    case CODEX_EVENT_END:
    case CODEX_EVENT_ERROR:
        transcript_remark(transcript, event->ending ? "The end: " : "The end.", event->ending);
        break;
    }
}

void transcript_answer(Transcript *transcript, const char *answer) {
    set_style(transcript, STYLE_ANSWER);
    buf_puts(transcript->out, "> ");
    add_text(transcript, answer, "  ");
    end_styled_line(transcript);
    transcript->after_direction = true;
    end_passage(transcript);
}

void transcript_remark(Transcript *transcript, const char *heading, const char *text) {
    end_passage(transcript);
    set_style(transcript, STYLE_DIRECTION);
    buf_puts(transcript->out, heading);
    add_text(transcript, text ? text : "", "");
    end_styled_line(transcript);
}
