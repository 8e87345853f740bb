#include "tools/play/debugger/notation.h"

#include "frontends/common/text.h"
#include "support/text/unicode.h"

Str notation_name(Arena *arena, Str name) {
    static const char *const keywords[] = {"if",    "else",   "while",     "for",      "choice", "def",
                                           "sub",   "return", "break",     "continue", "let",    "true",
                                           "false", "null",   "undefined", NULL};
    if (utf8_count(name) == name.length && str_index_in(name, keywords) == NO_INDEX)
        return name;
    return str_from(str_format(arena, "__%llx", (unsigned long long)str_hash(name)));
}

static bool story_has(const Image *story, Str name) {
    FOR_EACH (const ImageVariable, variable, story->globals)
        if (str_equal(image_string(story, variable->name), name))
            return true;
    FOR_EACH (const ImageState, state, story->states)
        if (str_equal(image_string(story, state->id), name))
            return true;
    return false;
}

/* The length of the word, the quoted string or the single character that the text starts with. */
static size_t token_length(Str text) {
    size_t end = 0;
    if (text.data[0] == '"' || text.data[0] == '\'') {
        for (end = 1; end < text.length && text.data[end] != text.data[0];)
            end += 1 + (text.data[end] == '\\');
        return MIN(end + 1, text.length);
    }
    for (size_t next = 0; end < text.length; end = next) {
        uint32_t scalar = utf8_next(text, &next);
        if (scalar != '_' && !unicode_is_word(scalar))
            return end ? end : next;
    }
    return end;
}

/* Takes one field of a guard from the start of `rest`, and adds its test. False if there is none. */
static bool add_guard_field(Buf *out, Str *rest) {
    Str key = leading_word(*rest), after = utf8_trim(text_from(*rest, key.length));
    key = str_starts_with(key, "exit_") ? text_from(key, strlen("exit_")) : key;
    bool needs_all = str_is(key, "requires"), forbids = str_is(key, "forbids");
    if (!(needs_all || forbids || str_is(key, "requires_any")) || !str_starts_with(after, ":") || !text_has(after, "]"))
        return false;
    str_cut(&after, '[');
    Str states = utf8_trim(str_cut(&after, ']'));
    buf_puts(out, out->length ? " && " : "");
    buf_puts(out, !states.length ? "(true" : forbids ? "!(false" : needs_all ? "(true" : "(false");
    for (; states.length; states = utf8_trim(states)) {
        Str state = str_cut(&states, ',');
        buf_printf(out, needs_all ? " && %.*s" : " || %.*s", STR_ARG(state));
    }
    buf_putc(out, ')');
    after = utf8_trim(after);
    *rest = utf8_trim(text_from(after, str_starts_with(after, ",")));
    return true;
}

/* The expression itself, unless all of it is a guard. */
static Str without_guard(Arena *arena, Str expression) {
    Buf test = {.arena = arena};
    Str rest = utf8_trim(expression);
    while (add_guard_field(&test, &rest))
        continue;
    return rest.length ? expression : buf_str(&test);
}

const char *notation_translate(Buf *declarations, const Image *story, Str expression) {
    Arena *arena = declarations->arena;
    Buf out = {.arena = arena};
    for (Str rest = story->states.count ? without_guard(arena, expression) : expression; rest.length;) {
        Str token = str_slice(rest, 0, token_length(rest));
        rest = text_from(rest, token.length);
        if (story_has(story, token)) {
            token = notation_name(arena, token);
            buf_printf(declarations, "%.*s = null\n", STR_ARG(token));
        }
        buf_add(&out, token);
    }
    return buf_str(&out).data;
}
