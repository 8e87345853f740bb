#include <jansson.h>

#include "tools/common/console.h"
#include "tools/common/output.h"
#include "tools/play/story_saves.h"

#include <errno.h>
#include <time.h>

enum { SAVE_SCHEMA_VERSION = 1, FILE_SIZE_LIMIT = 1 << 30, READ_FLAGS = JSON_DECODE_INT_AS_REAL };

static const char hex_digits[] = "0123456789abcdef";

/* NULL after saying what is wrong. */
static json_t *read_object(Arena *arena, const char *path) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Str text;
    int failure = fs_read(arena, path, FILE_SIZE_LIMIT, &text);
    if (failure) {
        console_error(STATUS_FAILED, "cannot read `%s`: %s", path, strerror(failure));
        return NULL;
    }
    text = str_slice(text, str_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0, text.length);
    json_error_t error;
    json_t *root = json_loadb(text.data, text.length, READ_FLAGS | JSON_DECODE_ANY, &error);
    if (json_is_object(root))
        return root;
    if (root)
        console_error(STATUS_FAILED, "cannot load `%s`: it should hold a JSON object", path);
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

/* Sets only the variables that differ as JSON, so that the others keep what JSON cannot say: what they share, their
 * cycles, their NaNs. */
static int apply_variables(Arena *arena, const char *path, json_t *wanted, CodexVariables which, CodexStory *story) {
    const char *text = codex_story_json(story, which);
    json_t *current = text ? json_loads(text, READ_FLAGS, NULL) : NULL;
    bool good = true;
    for (void *it = json_object_iter(wanted); it && good; it = json_object_iter_next(wanted, it)) {
        const char *key = json_object_iter_key(it);
        CodexDatum value;
        if (json_equal(json_object_iter_value(it), json_object_get(current, key)))
            continue;
        good = to_datum(story, json_object_iter_value(it), &value);
        if (good && which == CODEX_PERSISTENT)
            good = codex_story_set(story, str_format(arena, "p.%s", key), value);
        else if (good)
            codex_story_set(story, key, value); /* the script may no longer have it */
    }
    json_decref(current);
    return good ? STATUS_OK : console_error(STATUS_FAILED, "cannot load `%s`: its values are too large", path);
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

/* Values too large for text are still whole in the snapshot. */
static void add_variables(CodexStory *story, CodexVariables which, Json *json) {
    const char *text = codex_story_json(story, which);
    json_raw(json, str_from(text ? text : "{}"));
}

static void add_save(CodexStory *story, Str snapshot, Buf *out) {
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
    add_variables(story, CODEX_GLOBALS, json_key(&json, "vars"));
    json_raw(json_key(&json, "read"), STR("{}"));
    json_int(json_key(&json, "timestamp"), (int64_t)time(NULL) * 1000);
    add_variables(story, CODEX_PERSISTENT, json_key(&json, "persistent"));
    json_open(json_key(&json, "resume"), '{');
    json_str(json_key(&json, "snapshot"), buf_str(&hex));
    json_close(&json, '}');
    json_close(&json, '}');
    buf_putc(out, '\n');
}

int story_saves_write(Arena *arena, CodexStory *story, const char *save_path, const char *persistent_path) {
    if (output_is_source(arena, save_path, NULL) || output_is_source(arena, persistent_path, NULL))
        return STATUS_USAGE;
    Buf save = {.arena = arena};
    if (save_path) {
        const void *snapshot;
        size_t size;
        if (!codex_story_snapshot(story, &snapshot, &size))
            return console_error(STATUS_FAILED, "cannot write `%s`: %s", save_path, strerror(ENOMEM));
        add_save(story, (Str){snapshot, size}, &save);
    }
    const char *persistent = persistent_path ? codex_story_json(story, CODEX_PERSISTENT) : "";
    if (!persistent)
        return console_error(STATUS_FAILED, "cannot write `%s`: the values are too large or too deep", persistent_path);
    Staging staging = {.arena = arena};
    if (save_path)
        output_stage(&staging, save_path, buf_str(&save));
    if (persistent_path)
        output_stage(&staging, persistent_path, str_from(str_format(arena, "%s\n", persistent)));
    return output_commit(&staging);
}
