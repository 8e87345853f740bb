#include "frontends/kaede/work/json_file.h"

#include "support/text/utf8.h"

static void release_value(void *holder) {
    json_decref(*(json_t **)holder);
}

json_t *json_file_parse(Arena *arena, Str text, json_error_t *error) {
    size_t mark = str_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    json_t **holder = arena_alloc_with_finaliser(arena, sizeof(json_t *), release_value);
    return *holder = json_loadb(text.data + mark, text.length - mark, 0, error);
}

const char *json_file_problem(Arena *arena, const json_error_t *error) {
    return json_error_code(error) == json_error_stack_overflow
               ? str_format(arena, "it is nested more than %d deep", JSON_PARSER_MAX_DEPTH)
               : "it is not JSON in UTF-8";
}

Span json_file_error_span(const Source *source, const json_error_t *error) {
    uint32_t at = error->position < 1 ? 0 : (uint32_t)error->position - 1;
    while (at && utf8_is_continuation(source->text.data[at]))
        at--;
    return (Span){source->id, at, at};
}

const char *json_file_member(Arena *arena, const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? str_copy(arena, str_from(text)) : NULL;
}

static bool says(Str literal, const char *text) {
    if (!memchr(literal.data, '\\', literal.length))
        return str_is(str_slice(literal, 1, literal.length - 1), text);
    json_t *decoded = json_loadb(literal.data, literal.length, JSON_DECODE_ANY, NULL);
    bool is_equal = decoded && strcmp(json_string_value(decoded), text) == 0;
    json_decref(decoded);
    return is_equal;
}

/* The file is JSON, so outside a string a quote can only open one. A search that fails ends all later ones, which keeps
 * the time linear. */
Span json_file_find(const Source *source, uint32_t *from, const char *text) {
    const char *all = source->text.data;
    for (const char *open; (open = strchr(all + *from, '"'));) {
        const char *close = open + 1;
        while (*close != '"')
            close += *close == '\\' ? 2 : 1;
        *from = (uint32_t)(close + 1 - all);
        if (says((Str){open, (size_t)(close + 1 - open)}, text))
            return (Span){source->id, (uint32_t)(open + 1 - all), (uint32_t)(close - all)};
    }
    return (Span){source->id, 0, 0};
}
