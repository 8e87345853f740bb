/* A story's variables and values, as a game sees them. */
#include "runtime/story/story.h"

#include "runtime/vm/heap.h"
#include "runtime/vm/operations.h"
#include "support/text/utf8.h"

#include <math.h>

#define PERSISTENT_PREFIX "p."

Str story_variable_name(CodexStory *story, Arena *arena, uint32_t cell) {
    const ImageVariable *variable = story->vm.program->variables[cell];
    Str name = image_string(story->vm.program->image, variable->name);
    if (!variable->persistent || str_starts_with(name, PERSISTENT_PREFIX))
        return name;
    return str_from(str_format(arena, PERSISTENT_PREFIX "%s", name.data));
}

static Str without_prefix(Str name) {
    return str_slice(name, str_starts_with(name, PERSISTENT_PREFIX) ? strlen(PERSISTENT_PREFIX) : 0, name.length);
}

void story_index_variables(CodexStory *story) {
    const Program *program = story->vm.program;
    Arena *arena = &story->vm.arena;
    for (uint32_t cell = program->first_global; cell < program->first_global + program->image->globals.count; cell++) {
        Name name = intern(arena, &story->variable_names, story_variable_name(story, arena, cell));
        if (name->id == story->variable_cells.count)
            VEC_PUSH(arena, &story->variable_cells, cell);
    }
}

uint32_t story_find_variable(const CodexStory *story, Str name) {
    Name found = intern_find(&story->variable_names, name);
    return found ? story->variable_cells.items[found->id] : NO_INDEX;
}

bool story_store(CodexStory *story, Str name, Value value) {
    Vm *vm = &story->vm;
    uint32_t cell = story_find_variable(story, name);
    if (cell != NO_INDEX)
        vm->cells[cell] = value;
    else if (!str_starts_with(name, PERSISTENT_PREFIX))
        return false;
    else if (value != VALUE_UNSET)
        object_put(vm, story_foreign_variables(story), value_pointer(string_new(vm, without_prefix(name))),
                   value_is_null_or_unset(value) ? VALUE_NULL : value);
    return true;
}

void story_store_persistent(CodexStory *story, Arena *scratch, const Container *object) {
    for (uint32_t i = 0; i < object->count; i++) {
        const char *name = str_format(scratch, PERSISTENT_PREFIX "%.*s", STR_ARG(string_str(object->keys[i])));
        story_store(story, str_from(name), object->values[i]);
    }
}

CodexDatum story_datum(Value value) {
    switch (value_type(value)) {
    case TYPE_BOOLEAN: return (CodexDatum){.type = CODEX_BOOLEAN, .number = (double)(value & 1)};
    case TYPE_NUMBER: return (CodexDatum){.type = CODEX_NUMBER, .number = value_number(value)};
    case TYPE_STRING: {
        const char *text = string_terminated(value_pointer(value));
        return (CodexDatum){.type = text ? CODEX_STRING : CODEX_NULL, .text = text};
    }
    case TYPE_ARRAY: return (CodexDatum){.type = CODEX_ARRAY, .container = value_pointer(value)};
    case TYPE_OBJECT: return (CodexDatum){.type = CODEX_OBJECT, .container = value_pointer(value)};
    default: return (CodexDatum){.type = CODEX_NULL};
    }
}

static Value checked_string(Vm *vm, const char *text) {
    Str bytes = str_from(text);
    if (utf8_valid_length(bytes) != bytes.length)
        vm_fail(vm, FAULT_RUNTIME, "文字列がUTF-8ではありません");
    return string_new(vm, bytes);
}

static Value value_of_datum(Vm *vm, CodexDatum datum) {
    switch (datum.type) {
    case CODEX_BOOLEAN: return value_of_boolean(datum.number != 0);
    case CODEX_NUMBER: return value_of_number(isnan(datum.number) ? NAN : datum.number);
    case CODEX_STRING: return checked_string(vm, datum.text);
    case CODEX_ARRAY:
    case CODEX_OBJECT: return value_of_cell(datum.container);
    case CODEX_NULL: break;
    }
    return VALUE_NULL;
}

static Value foreign_variable(const CodexStory *story, Str name) {
    const Container *foreign = story_foreign_variables(story);
    uint32_t position =
        str_starts_with(name, PERSISTENT_PREFIX) ? object_find_text(foreign, without_prefix(name)) : NO_INDEX;
    return position == NO_INDEX ? VALUE_UNSET : foreign->values[position];
}

bool codex_story_get(const CodexStory *story, const char *name, CodexDatum *value) {
    uint32_t cell = story_find_variable(story, str_from(name));
    Value found = cell == NO_INDEX ? foreign_variable(story, str_from(name)) : story->vm.cells[cell];
    *value = story_datum(found);
    return found != VALUE_UNSET;
}

bool codex_story_set(CodexStory *story, const char *name, CodexDatum value) {
    if (setjmp(story->vm.escape))
        return false;
    Value checked_name = checked_string(&story->vm, name);
    return story_store(story, string_str(value_pointer(checked_name)), value_of_datum(&story->vm, value));
}

CodexDatum codex_story_container(CodexStory *story, CodexDatumType type) {
    Vm *vm = &story->vm;
    if (setjmp(vm->escape))
        return story_datum(VALUE_NULL);
    Container *container = type == CODEX_OBJECT ? object_new(vm, NULL, NULL, 0) : array_new(vm, NULL, 0);
    return story_datum(value_of_cell(&container->cell));
}

bool codex_story_put(CodexStory *story, CodexDatum container, const char *key, CodexDatum value) {
    Vm *vm = &story->vm;
    if (container.type != (key ? CODEX_OBJECT : CODEX_ARRAY))
        return false;
    if (setjmp(vm->escape))
        return false;
    if (key)
        object_put(vm, container.container, value_pointer(checked_string(vm, key)), value_of_datum(vm, value));
    else
        array_push(vm, container.container, value_of_datum(vm, value));
    return true;
}

bool codex_datum_element(CodexDatum container, size_t index, CodexField *element) {
    const Container *it = container.container;
    if ((container.type != CODEX_ARRAY && container.type != CODEX_OBJECT) || index >= it->count)
        return false;
    *element = (CodexField){it->cell.tag == TAG_OBJECT ? string_terminated(it->keys[index]) : NULL,
                            story_datum(it->values[index])};
    return true;
}

static void add_states(const CodexStory *story, Json *json) {
    const Program *program = story->vm.program;
    if (!program->image->has_states) {
        json_nil(json);
        return;
    }
    json_open(json, '[');
    FOR_EACH (const ImageState, state, program->image->states)
        if (value_is_true(story->vm.cells[program->first_global + state->variable]))
            json_str(json, image_string(program->image, state->id));
    json_close(json, ']');
}

static void add_variable(ValueWriter *writer, Str name, Value value, StoryText *text) {
    if (text->problem)
        return;
    json_key_str(writer->json, name);
    text->problem = value_write(writer, value);
    text->culprit = name;
}

static void add_variables(CodexStory *story, bool persistent, Json *json, StoryText *text) {
    Vm *vm = &story->vm;
    const Image *image = vm->program->image;
    ValueWriter writer = {.json = json, .scratch = &vm->scratch, .longest = STRING_SIZE_LIMIT, .cuts_cycles = true};
    json_open(json, '{');
    for (uint32_t i = 0; i < image->globals.count; i++) {
        const ImageVariable *variable = &image->globals.items[i];
        Value value = vm->cells[vm->program->first_global + i];
        Str name = image_string(image, variable->name);
        if (variable->persistent == persistent && !variable->hidden && value != VALUE_UNSET)
            add_variable(&writer, persistent ? without_prefix(name) : name, value, text);
    }
    const Container *foreign = story_foreign_variables(story);
    for (uint32_t i = 0; persistent && i < foreign->count; i++)
        add_variable(&writer, string_str(foreign->keys[i]), foreign->values[i], text);
    json_close(json, '}');
    arena_free(&vm->scratch);
}

static StoryText write_variables(CodexStory *story, CodexVariables which) {
    Buf out = {.arena = &story->json_arena};
    StoryText text = {0};
    if (which == CODEX_STATES)
        add_states(story, &(Json){.out = &out});
    else
        add_variables(story, which == CODEX_PERSISTENT, &(Json){.out = &out}, &text);
    if (text.problem)
        arena_free(&story->json_arena);
    else
        text.json = buf_str(&out).data;
    return text;
}

StoryText story_variables_text(CodexStory *story, CodexVariables which) {
    arena_free(&story->json_arena);
    if (setjmp(story->vm.escape))
        return (StoryText){0};
    return write_variables(story, which);
}

const char *codex_story_json(CodexStory *story, CodexVariables which) {
    return story_variables_text(story, which).json;
}
