/* The pictures and the music on the stage. A table says what each op does to them. */
#include "runtime/story/story.h"

typedef enum PropKind {
    PROP_BACKGROUND,
    PROP_CHARACTER,
    PROP_FACE, /* belongs to the character of its name, and goes when that does */
    PROP_MUSIC,
    PROP_OVERLAY,
    PROP_SPRITE,
    PROP_FILTER,
} PropKind;

typedef enum PropAction { PROP_PUT, PROP_AMEND, PROP_REMOVE } PropAction;

/* An op concerns the props of its kind that agree with it in the field `key`; all of them, if it has no such field. */
typedef struct StageRule {
    const char *op;
    PropKind kind;
    PropAction action;
    const char *key;
} StageRule;

static const StageRule rules[] = {
    {"BG_SET", PROP_BACKGROUND, PROP_PUT, ""},       {"BG_CLEAR", PROP_BACKGROUND, PROP_REMOVE, ""},
    {"CH_SET", PROP_CHARACTER, PROP_PUT, "name"},    {"CH_ANIM", PROP_CHARACTER, PROP_PUT, "name"},
    {"CH_MOVE", PROP_CHARACTER, PROP_AMEND, "name"}, {"CH_HIDE", PROP_CHARACTER, PROP_REMOVE, "name"},
    {"CH_CLEAR", PROP_CHARACTER, PROP_REMOVE, ""},   {"CH_EXPR", PROP_FACE, PROP_PUT, "name"},
    {"BGM_PLAY", PROP_MUSIC, PROP_PUT, ""},          {"BGM_STOP", PROP_MUSIC, PROP_REMOVE, ""},
    {"OVERLAY_SET", PROP_OVERLAY, PROP_PUT, "id"},   {"OVERLAY_HIDE", PROP_OVERLAY, PROP_REMOVE, "id"},
    {"SPRITE_SET", PROP_SPRITE, PROP_PUT, "id"},     {"SPRITE_MOVE", PROP_SPRITE, PROP_AMEND, "id"},
    {"SPRITE_HIDE", PROP_SPRITE, PROP_REMOVE, "id"}, {"SPRITE_CLEAR", PROP_SPRITE, PROP_REMOVE, "layer"},
    {"SCREEN_FILTER", PROP_FILTER, PROP_PUT, ""},    {"SCREEN_FILTER_CLEAR", PROP_FILTER, PROP_REMOVE, ""},
};

/* These say how something comes on, and not what is there afterwards. */
static const char *const transitions[] = {"effect", "fadeMs", "durationMs", NULL};

static const StageRule *rule_for(Str op) {
    for (size_t i = 0; op.length && i < COUNT_OF(rules); i++)
        if (rules[i].op[0] == op.data[0] && str_is(op, rules[i].op))
            return &rules[i];
    return NULL;
}

typedef struct PropField {
    Str name, text;
    CodexDatumType type;
    double number;
} PropField;

static bool read_field(WireReader *reader, PropField *field) {
    if (!reader->rest.length)
        return false;
    *field = (PropField){.name = wire_utf8(reader), .text = STR("")};
    field->type = wire_at_most(reader, CODEX_STRING);
    if (field->type == CODEX_STRING)
        field->text = wire_utf8(reader);
    else
        field->number = wire_real(reader);
    return !reader->failed;
}

static void add_field(Buf *out, PropField field) {
    wire_add_text(out, field.name);
    wire_add_number(out, field.type);
    if (field.type == CODEX_STRING)
        wire_add_text(out, field.text);
    else
        wire_add_real(out, field.number);
}

static WireReader fields_of(const StageProp *prop) {
    return (WireReader){.rest = {prop->fields.data, prop->fields.length}};
}

static const CodexField *event_field(const CodexEvent *event, Str name) {
    for (size_t i = 0; i < event->field_count; i++)
        if (str_is(name, event->fields[i].name))
            return &event->fields[i];
    return NULL;
}

static void add_event_fields(Buf *out, const CodexEvent *event) {
    for (size_t i = 0; i < event->field_count; i++) {
        Str name = str_from(event->fields[i].name);
        CodexDatum value = event->fields[i].value;
        if (value.type <= CODEX_STRING && str_index_in(name, transitions) == NO_INDEX)
            add_field(out, (PropField){name, str_from(value.text ? value.text : ""), value.type, value.number});
    }
}

static bool concerns(const StageRule *rule, const CodexField *key, const StageProp *prop) {
    bool takes_face = rule->kind == PROP_CHARACTER && rule->action != PROP_AMEND && prop->rule->kind == PROP_FACE;
    if (prop->rule->kind != rule->kind && !takes_face)
        return false;
    if (!key || key->value.type != CODEX_STRING)
        return true;
    WireReader reader = fields_of(prop);
    for (PropField field; read_field(&reader, &field);)
        if (str_is(field.name, rule->key))
            return str_is(field.text, key->value.text);
    return false;
}

static void remove_prop(StoryStage *stage, uint32_t index) {
    StageProp removed = stage->props[index];
    memmove(&stage->props[index], &stage->props[index + 1], (--stage->prop_count - index) * sizeof removed);
    stage->props[stage->prop_count] = removed;
}

static StageProp *new_prop(CodexStory *story, const StageRule *rule) {
    StoryStage *stage = &story->stage;
    if (stage->prop_count == STAGE_MOST_PROPS)
        remove_prop(stage, 0);
    StageProp *prop = &stage->props[stage->prop_count++];
    prop->rule = rule;
    prop->fields.arena = &story->vm.arena;
    prop->fields.length = 0;
    return prop;
}

static void amend(CodexStory *story, StageProp *prop) {
    Buf merged = story->stage.spare;
    merged.arena = &story->vm.arena;
    merged.length = 0;
    add_event_fields(&merged, &story->event);
    /* A character that moves to a named position leaves the coordinates that it was shown at. */
    bool has_position = event_field(&story->event, STR("pos"));
    WireReader reader = fields_of(prop);
    for (PropField field; read_field(&reader, &field);)
        if (!event_field(&story->event, field.name) &&
            !(has_position && (str_is(field.name, "x") || str_is(field.name, "y"))))
            add_field(&merged, field);
    story->stage.spare = prop->fields;
    prop->fields = merged;
}

void props_note_event(CodexStory *story) {
    StoryStage *stage = &story->stage;
    const StageRule *rule = rule_for(str_from(story->event.op));
    if (!rule)
        return;
    const CodexField *key = event_field(&story->event, str_from(rule->key));
    for (uint32_t i = stage->prop_count; i-- > 0;) {
        if (!concerns(rule, key, &stage->props[i]))
            continue;
        if (rule->action == PROP_AMEND)
            amend(story, &stage->props[i]);
        else
            remove_prop(stage, i);
    }
    if (rule->action == PROP_PUT)
        add_event_fields(&new_prop(story, rule)->fields, &story->event);
}

void props_write(const StoryStage *stage, Buf *out) {
    wire_add_number(out, stage->prop_count);
    for (const StageProp *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        wire_add_text(out, str_from(prop->rule->op));
        wire_add_text(out, fields_of(prop).rest);
    }
}

void props_read(CodexStory *story, WireReader *reader) {
    for (uint32_t count = wire_at_most(reader, STAGE_MOST_PROPS); count; count--) {
        const StageRule *rule = rule_for(wire_text(reader));
        Str fields = wire_text(reader);
        if (rule && rule->action == PROP_PUT)
            buf_add(&new_prop(story, rule)->fields, fields);
    }
}

CodexEvent prop_event(Arena *arena, const StageProp *prop) {
    VEC(CodexField) fields = {0};
    WireReader reader = fields_of(prop);
    for (PropField field; read_field(&reader, &field);) {
        const char *text = field.type == CODEX_STRING ? str_copy(arena, field.text) : NULL;
        VEC_PUSH(arena, &fields, (CodexField){str_copy(arena, field.name), {field.type, field.number, text, NULL}});
    }
    return (CodexEvent){.op = prop->rule->op, .fields = fields.items, .field_count = fields.count};
}
