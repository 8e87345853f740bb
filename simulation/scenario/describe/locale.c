#include "simulation/scenario/describe/locale.h"

#include "support/text/utf8.h"

bool locale_choose(Content *content, const char *language) {
    const char *name;
    for (size_t i = 0; (name = codex_name(content->runtime, CODEX_LANGUAGES, i)); i++)
        if (language ? strcmp(name, language) == 0 : !content->language || strcmp(name, content->language) < 0)
            content->language = name;
    return content->language || !language || strcmp(language, "none") == 0;
}

static const char *printable(Arena *arena, const char *text) {
    Buf line = {.arena = arena};
    if (!text)
        return NULL;
    utf8_add_on_one_line(&line, utf8_trim(str_from(text)));
    return buf_str(&line).data;
}

const char *locale_text(Arena *arena, const Content *content, const char *format, ...) {
    if (!content->language)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    const char *key = str_vformat(arena, format, arguments);
    va_end(arguments);
    return printable(arena, codex_text(content->runtime, content->language, key));
}

const char *locale_type(Arena *arena, const Content *content, const char *type) {
    size_t size = codex_type_name(content->runtime, content->language, type, NULL, 0) + 1;
    char *name = arena_alloc(arena, size);
    return codex_type_name(content->runtime, content->language, type, name, size) ? printable(arena, name) : NULL;
}

const char *locale_member(Arena *arena, const Content *content, const char *type, const char *section,
                          const char *name) {
    const char *key = str_format(arena, "%s.%s.display_name", section, name);
    return printable(arena, codex_member_text(content->runtime, content->language, type, key));
}

const char *locale_site(Arena *arena, const Content *content, const CodexSite *site) {
    size_t size = codex_site_name(content->runtime, content->language, site, NULL, 0) + 1;
    char *name = arena_alloc(arena, size);
    return codex_site_name(content->runtime, content->language, site, name, size) ? printable(arena, name) : NULL;
}

const char *locale_beside(Arena *arena, const char *identifier, const char *text) {
    return text && *text && strcmp(text, identifier) != 0 ? str_format(arena, "%s (%s)", identifier, text) : identifier;
}
