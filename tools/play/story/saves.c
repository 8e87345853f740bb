#include <jansson.h>

#include "runtime/vm/heap.h"
#include "support/files/read_problem.h"
#include "tools/common/console.h"
#include "tools/common/output.h"
#include "tools/play/story/saves.h"

#include <errno.h>
#include <math.h>

enum { SAVE_SCHEMA_VERSION = 1, FILE_SIZE_LIMIT = 1 << 30 };

static const char hex_digits[] = "0123456789abcdef";

static const char *prefix_of(CodexVariables which) {
    return which == CODEX_PERSISTENT ? "p." : "";
}

const char *story_text_problem(Arena *arena, CodexVariables which, StoryText text) {
    const char *name = str_format(arena, "%s%.*s", prefix_of(which), STR_ARG(text.culprit));
    switch (text.problem) {
    case TEXT_TOO_DEEP: return str_format(arena, "`%s` is nested more than %d deep", name, TEXT_DEPTH_LIMIT);
    case TEXT_TOO_LONG: return str_format(arena, "with `%s`, the text is over %d MiB", name, STRING_SIZE_LIMIT >> 20);
    case TEXT_TOO_REPETITIVE:
        return str_format(
            arena, "`%s` holds the same arrays or objects so often that more than %d values would be written again",
            name, TEXT_REPEAT_LIMIT);
    case TEXT_FINE:
    case TEXT_CYCLIC: break;
    }
    return "there is not enough memory";
}

/* NULL after saying what is wrong. */
static json_t *read_object(Arena *arena, const char *path) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Str text;
    int failure = system_read(arena, path, FILE_SIZE_LIMIT, &text);
    if (failure) {
        console_error(STATUS_FAILED, "cannot read `%s`: %s", path, read_problem(arena, failure, FILE_SIZE_LIMIT));
        return NULL;
    }
    text = str_slice(text, str_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0, text.length);
    json_error_t error;
    json_t *root = json_loadb(text.data, text.length, JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &error);
    if (json_is_object(root))
        return root;
    if (root)
        console_error(STATUS_FAILED, "cannot load `%s`: it should hold a JSON object", path);
    else if (json_error_code(&error) == json_error_invalid_utf8)
        console_error(STATUS_FAILED, "cannot load `%s`: line %d is not UTF-8; save the file as UTF-8", path,
                      error.line);
    else if (json_error_code(&error) == json_error_stack_overflow)
        console_error(STATUS_FAILED, "cannot load `%s`: it is nested more than %d deep", path, JSON_PARSER_MAX_DEPTH);
    else
        console_error(STATUS_FAILED, "cannot load `%s`: it is damaged at line %d: %s", path, error.line, error.text);
    json_decref(root);
    return NULL;
}

/* False if memory runs out. */
static bool to_datum(CodexStory *story, json_t *json, CodexDatum *datum) {
    if (json_is_string(json))
        *datum = (CodexDatum){.type = CODEX_STRING, .text = json_string_value(json)};
    else if (json_is_number(json))
        *datum = (CodexDatum){.type = CODEX_NUMBER, .number = json_number_value(json)};
    else if (json_is_boolean(json) || json_is_null(json))
        *datum = (CodexDatum){.type = json_is_null(json) ? CODEX_NULL : CODEX_BOOLEAN, .number = json_is_true(json)};
    else if ((*datum = codex_story_container(story, json_is_array(json) ? CODEX_ARRAY : CODEX_OBJECT)).type ==
             CODEX_NULL)
        return false;
    CodexDatum element;
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!to_datum(story, json_array_get(json, i), &element) || !codex_story_put(story, *datum, NULL, element))
            return false;
    for (void *it = json_object_iter(json); it; it = json_object_iter_next(json, it))
        if (!to_datum(story, json_object_iter_value(it), &element) ||
            !codex_story_put(story, *datum, json_object_iter_key(it), element))
            return false;
    return true;
}

/* The containers that are being compared, innermost first. */
typedef struct Enclosing {
    const void *container;
    const struct Enclosing *outer;
} Enclosing;

/* Whether the value would be written as that JSON. The walk follows the JSON, so sharing cannot make it long. */
static bool is_written_as(CodexDatum value, const json_t *json, const Enclosing *outer) {
    switch (value.type) {
    case CODEX_NULL: return json_is_null(json);
    case CODEX_BOOLEAN: return json_is_boolean(json) && json_is_true(json) == (value.number != 0);
    case CODEX_STRING: return json_is_string(json) && strcmp(json_string_value(json), value.text) == 0;
    case CODEX_NUMBER:
        return isfinite(value.number) ? json_is_number(json) && json_number_value(json) == value.number
                                      : json_is_null(json);
    case CODEX_ARRAY:
    case CODEX_OBJECT: break;
    }
    for (const Enclosing *it = outer; it && json_is_null(json); it = it->outer)
        if (it->container == value.container)
            return true;
    bool is_array = value.type == CODEX_ARRAY;
    if (is_array ? !json_is_array(json) : !json_is_object(json))
        return false;
    size_t count = 0;
    for (CodexField element; codex_datum_element(value, count, &element); count++) {
        const json_t *written = is_array ? json_array_get(json, count) : json_object_get(json, element.name);
        if (!is_written_as(element.value, written, &(Enclosing){value.container, outer}))
            return false;
    }
    return count == (is_array ? json_array_size(json) : json_object_size(json));
}

/* Sets only the variables that differ as JSON, so that the others keep what JSON cannot say: what they share, their
 * cycles, their NaNs. */
static int apply_variables(Arena *arena, const char *path, json_t *wanted, CodexVariables which, CodexStory *story) {
    for (void *it = json_object_iter(wanted); it; it = json_object_iter_next(wanted, it)) {
        const char *name = str_format(arena, "%s%s", prefix_of(which), json_object_iter_key(it));
        CodexDatum value;
        if (codex_story_get(story, name, &value) && is_written_as(value, json_object_iter_value(it), NULL))
            continue;
        /* Setting a global fails only where the script no longer has it. */
        if (!to_datum(story, json_object_iter_value(it), &value) ||
            (!codex_story_set(story, name, value) && which == CODEX_PERSISTENT))
            return console_error(STATUS_FAILED, "cannot load `%s`: its values are too large", path);
    }
    return STATUS_OK;
}

static bool from_hex(const char *text, Buf *bytes) {
    for (; text && text[0] && text[1]; text += 2) {
        const char *high = strchr(hex_digits, text[0]), *low = strchr(hex_digits, text[1]);
        if (!high || !low)
            return false;
        buf_putc(bytes, (char)((high - hex_digits) << 4 | (low - hex_digits)));
    }
    return text && !*text;
}

/* NULL, or why the save cannot be used. */
static const char *resume(Arena *arena, json_t *save, const CodexImage *image, CodexStory **story) {
    double version = json_number_value(json_object_get(save, "save_schema_version"));
    if (version != SAVE_SCHEMA_VERSION)
        return version > SAVE_SCHEMA_VERSION ? "it was made by a later version of codexc"
                                             : "it is not a save: it has no `save_schema_version` of 1";
    json_t *place = json_object_get(save, "resume"), *vars = json_object_get(save, "vars");
    if (!place)
        return "it has no `resume`, so it does not say where the story was";
    Buf snapshot = {.arena = arena};
    if (!json_is_object(vars) || !from_hex(json_string_value(json_object_get(place, "snapshot")), &snapshot))
        return "it is damaged";
    char *problem = arena_alloc(arena, CODEX_PROBLEM_SIZE);
    *story = codex_story_restore(image, snapshot.data, snapshot.length, problem);
    return *story ? NULL : problem;
}

int story_save_read(Arena *arena, const char *path, const CodexImage *image, CodexStory **story) {
    if (fs_kind(path) == FILE_MISSING)
        return console_error(STATUS_USAGE, "`%s` does not exist", path);
    json_t *save = read_object(arena, path);
    if (!save)
        return STATUS_FAILED;
    const char *problem = resume(arena, save, image, story);
    int status = problem ? console_error(STATUS_FAILED, "cannot load `%s`: %s", path, problem)
                         : apply_variables(arena, path, json_object_get(save, "vars"), CODEX_GLOBALS, *story);
    if (status == STATUS_OK)
        status = apply_variables(arena, path, json_object_get(save, "persistent"), CODEX_PERSISTENT, *story);
    for (size_t i = 0; status == STATUS_OK && codex_story_loss(*story, i); i++) {
        const CodexLoss *loss = codex_story_loss(*story, i);
        console_warning("`%s` has the %s `%s`, which the story no longer has", path,
                        loss->kind == CODEX_LOST_STATE ? "state" : "variable", loss->name);
    }
    json_decref(save);
    return status;
}

int story_persistent_read(Arena *arena, const char *path, CodexStory *story) {
    if (fs_kind(path) == FILE_MISSING)
        return STATUS_OK;
    json_t *variables = read_object(arena, path);
    int status = variables ? apply_variables(arena, path, variables, CODEX_PERSISTENT, story) : STATUS_FAILED;
    json_decref(variables);
    return status;
}

/* Values that JSON cannot hold are left out here, and are still whole in the snapshot. It sets `*omitted` to the
 * reason, unless they are only nested too deeply. */
static void add_variables(CodexStory *story, CodexVariables which, Json *json, const char **omitted) {
    StoryText text = story_variables_text(story, which);
    json_raw(json, str_from(text.json ? text.json : "{}"));
    if (!text.json && text.problem != TEXT_TOO_DEEP)
        *omitted = story_text_problem(json->out->arena, which, text);
}

static void add_save(CodexStory *story, Str snapshot, Buf *out, const char **omitted) {
    Buf hex = {.arena = out->arena};
    for (size_t i = 0; i < snapshot.length; i++) {
        buf_putc(&hex, hex_digits[(uint8_t)snapshot.data[i] >> 4]);
        buf_putc(&hex, hex_digits[snapshot.data[i] & 0xF]);
    }
    Json json = {.out = out, .indent = 2};
    json_open(&json, '{');
    json_int(json_key(&json, "save_schema_version"), SAVE_SCHEMA_VERSION);
    json_text(json_key(&json, "engine_version"), CODEXC_VERSION);
    json_text(json_key(&json, "work_id"), codex_story_id(story));
    json_text(json_key(&json, "scenario_id"), codex_story_id(story));
    json_text(json_key(&json, "node_id"), codex_story_label(story));
    add_variables(story, CODEX_GLOBALS, json_key(&json, "vars"), omitted);
    json_raw(json_key(&json, "read"), STR("{}"));
    json_int(json_key(&json, "timestamp"), system_calendar_time() * 1000);
    add_variables(story, CODEX_PERSISTENT, json_key(&json, "persistent"), omitted);
    json_open(json_key(&json, "resume"), '{');
    json_str(json_key(&json, "snapshot"), buf_str(&hex));
    json_close(&json, '}');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

static bool is_same_file(Arena *arena, const char *path, const char *other) {
    return path && other && fs_kind(path) != FILE_OTHER && fs_same_file(arena, path, other);
}

int story_saves_check(Arena *arena, SavePaths paths, const StoryFile *file) {
    const Sources *sources = file->module ? &file->module->sources : NULL;
    if (output_is_source(arena, paths.save, sources) || output_is_source(arena, paths.persist, sources))
        return STATUS_USAGE;
    if (is_same_file(arena, file->path, paths.save) || is_same_file(arena, file->path, paths.persist))
        return console_error(STATUS_USAGE, "`%s` is the story; name another file for the output", file->path);
    if (is_same_file(arena, paths.persist, paths.save) || is_same_file(arena, paths.persist, paths.load))
        return console_error(STATUS_USAGE, "`%s` cannot be both a save and the --persist file", paths.persist);
    return STATUS_OK;
}

int story_saves_write(Arena *arena, SavePaths paths, CodexStory *story) {
    Buf save = {.arena = arena};
    const char *omitted = NULL;
    if (paths.save) {
        const void *snapshot;
        size_t size;
        if (!codex_story_snapshot(story, &snapshot, &size))
            return console_error(STATUS_FAILED, "cannot write `%s`: %s", paths.save, strerror(ENOMEM));
        add_save(story, (Str){snapshot, size}, &save, &omitted);
    }
    StoryText persistent = paths.persist ? story_variables_text(story, CODEX_PERSISTENT) : (StoryText){.json = ""};
    if (!persistent.json)
        return console_error(STATUS_FAILED, "cannot write `%s`: %s", paths.persist,
                             story_text_problem(arena, CODEX_PERSISTENT, persistent));
    Staging staging = {.arena = arena, .durable = true};
    if (paths.save)
        output_stage(&staging, paths.save, buf_str(&save));
    if (paths.persist)
        output_stage(&staging, paths.persist, str_from(str_format(arena, "%s\n", persistent.json)));
    int status = output_commit(&staging);
    if (status == STATUS_OK && omitted)
        console_warning("`%s` is written and can be loaded, but does not list its variables: %s", paths.save, omitted);
    return status;
}
