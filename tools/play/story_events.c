#include "tools/play/story_events.h"

#include "support/number.h"
#include "support/tables/faults.h"
#include "support/utf8.h"

/* No op's fields nest this deep, but those of a damaged image could hold themselves. */
enum { FIELD_DEPTH_LIMIT = 6 };

static void add_datum(CodexDatum datum, Json *json) {
    bool is_object = datum.type == CODEX_OBJECT;
    CodexField element;
    switch (json->depth > FIELD_DEPTH_LIMIT ? CODEX_NULL : datum.type) {
    case CODEX_NULL: json_nil(json); break;
    case CODEX_BOOLEAN: json_bool(json, datum.number != 0); break;
    case CODEX_NUMBER: json_number(json, datum.number); break;
    case CODEX_STRING: json_text(json, datum.text); break;
    default:
        json_open(json, is_object ? '{' : '[');
        for (size_t i = 0; codex_datum_element(datum, i, &element); i++)
            add_datum(element.value, is_object ? json_key(json, element.name) : json);
        json_close(json, is_object ? '}' : ']');
        break;
    }
}

static void add_if_any(Json *json, const char *key, const char *text) {
    if (text)
        json_text(json_key(json, key), text);
}

static void add_options(const CodexEvent *event, Json *json) {
    json_open(json_key(json, "options"), '[');
    for (size_t i = 0; i < event->option_count; i++) {
        json_open(json, '{');
        add_if_any(json, "label", event->options[i].label);
        add_if_any(json, "id", event->options[i].id);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_error(const CodexEvent *event, Json *json) {
    add_if_any(json, "type", event->error);
    add_if_any(json, "file", event->place.file);
    json_int(json_key(json, "line"), event->place.line);
    add_if_any(json, "message", event->message);
    if (!event->suggestion_count)
        return;
    json_open(json_key(json, "suggestions"), '[');
    for (size_t i = 0; i < event->suggestion_count; i++)
        json_text(json, event->suggestions[i]);
    json_close(json, ']');
}

void event_open_json(const CodexEvent *event, Json *json) {
    json_open(json, '{');
    add_if_any(json, "op", event->op);
    for (size_t i = 0; i < event->field_count; i++)
        add_datum(event->fields[i].value, json_key(json, event->fields[i].name));
    if (event->kind == CODEX_EVENT_CHOICE)
        add_options(event, json);
    if (event->kind == CODEX_EVENT_ERROR)
        add_error(event, json);
    add_if_any(json, "pool", event->pool);
}

void event_close_json(Json *json) {
    json_close(json, '}');
    buf_putc(json->out, '\n');
}

void event_add_error_heading(const CodexEvent *event, Buf *out) {
    bool is_lock = strcmp(event->error, fault_words[FAULT_SOFT_LOCK]) == 0;
    buf_printf(out, "[%s%s] Line %u: %s\n", is_lock ? "" : "KSC ", event->error, event->place.line, event->message);
    for (size_t i = 0; i < event->suggestion_count; i++)
        buf_printf(out, "%s%s%s", i ? ", " : "候補: ", event->suggestions[i],
                   i + 1 == event->suggestion_count ? "\n" : "");
}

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

/* `[bg set room fade fadeMs=500]`: a string says what it is, and other values need their names. */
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
            add_datum(field->value, &(Json){.out = &line});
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
    default: transcript_remark(transcript, event->ending ? "The end: " : "The end.", event->ending); break;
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
