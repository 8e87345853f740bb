#include "tools/play/story/events.h"

#include "support/tables/faults.h"

/* No op's fields nest this deep, but those of a damaged image could hold themselves. */
enum { FIELD_DEPTH_LIMIT = 6 };

void datum_add_json(CodexDatum datum, Json *json) {
    bool is_object = datum.type == CODEX_OBJECT;
    CodexField element;
    switch (json->depth > FIELD_DEPTH_LIMIT ? CODEX_NULL : datum.type) {
    case CODEX_NULL: json_nil(json); break;
    case CODEX_BOOLEAN: json_bool(json, datum.number != 0); break;
    case CODEX_NUMBER: json_number(json, datum.number); break;
    case CODEX_STRING: json_text(json, datum.text); break;
    case CODEX_ARRAY:
    case CODEX_OBJECT:
        json_open(json, is_object ? '{' : '[');
        for (size_t i = 0; codex_datum_element(datum, i, &element); i++)
            datum_add_json(element.value, is_object ? json_key(json, element.name) : json);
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
        datum_add_json(event->fields[i].value, json_key(json, event->fields[i].name));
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
