#include "simulation/scenario/locale.h"

#include "support/utf8.h"

bool locale_choose(Content *content, const char *language) {
    const ImageLocale *chosen = NULL;
    FOR_EACH (const ImageLocale, locale, content->image->locales)
        if (language ? str_is(locale->language, language)
                     : !chosen || str_compare(locale->language, chosen->language) < 0)
            chosen = locale;
    if (!chosen)
        return !language || strcmp(language, "none") == 0;
    FOR_EACH (const ImageText, text, chosen->texts)
        if (intern(content->arena, &content->text_keys, text->key)->id == content->texts.count)
            VEC_PUSH(content->arena, &content->texts, text->text);
    return true;
}

const char *locale_text(Arena *arena, const Content *content, const char *format, ...) {
    if (!content->texts.count)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    Name key = intern_find(&content->text_keys, str_from(str_vformat(arena, format, arguments)));
    va_end(arguments);
    if (!key)
        return NULL;
    Buf text = {.arena = arena};
    utf8_add_on_one_line(&text, utf8_trim(content->texts.items[key->id]));
    return buf_str(&text).data;
}

/* `pairs` holds a placeholder, its text, the next placeholder, and so on to a NULL. */
static const char *fill(Arena *arena, const char *format, const char *const *pairs) {
    Buf out = {.arena = arena};
    while (*format) {
        const char *const *pair = pairs;
        while (*pair && strncmp(format, *pair, strlen(*pair)) != 0)
            pair += 2;
        buf_add(&out, *pair ? str_from(pair[1]) : (Str){format, 1});
        format += *pair ? strlen(*pair) : 1;
    }
    return buf_str(&out).data;
}

static const char *own_name(Arena *arena, const Content *content, const char *type) {
    return locale_text(arena, content, "object_texts.%s.display_name", type);
}

const char *locale_type(Arena *arena, const Content *content, const char *type) {
    const ImageType *found = content_type(content, type);
    const char *base = content_base_name(content, type), *name = own_name(arena, content, base);
    if (!name || !found || found->base == NO_INDEX)
        return name;
    const char *axis = content_string(content, found->axis), *value = content_string(content, found->axis_value);
    const char *format = locale_text(arena, content, "object_texts.%s.variation_names.%s", base, axis);
    if (!format)
        format = locale_text(arena, content, "object_texts.default.variation_names.%s", axis);
    const char *value_name = own_name(arena, content, value);
    const char *pairs[] = {"{base}", name, "{value}", value_name ? value_name : value, NULL};
    return format ? fill(arena, format, pairs) : name;
}

const char *locale_member(Arena *arena, const Content *content, const char *type, const char *section,
                          const char *name) {
    const ImageType *found = content_type(content, type);
    const char *owners[] = {content_base_name(content, type), found ? content_string(content, found->axis_value) : "",
                            "default"};
    const char *text = NULL;
    for (size_t i = 0; i < COUNT_OF(owners) && !text; i++)
        text = locale_text(arena, content, "object_texts.%s.%s.%s.display_name", owners[i], section, name);
    return text;
}

const char *locale_site(Arena *arena, const Content *content, const CodexSite *site) {
    const char *name = NULL;
    if (site->variant)
        name = locale_text(arena, content, "location_texts.%s.variants.%s.display_name", site->type, site->variant);
    if (!name)
        name = locale_text(arena, content, "location_texts.%s.display_name", site->type);
    if (!name)
        name = locale_type(arena, content, site->object_type);
    if (!name || !site->ordinal)
        return name;
    const char *suffix = locale_text(arena, content, "location_texts.default.ordinal_suffix");
    const char *pairs[] = {"{n}", str_format(arena, "%u", site->ordinal), NULL};
    return str_format(arena, "%s%s", name, fill(arena, suffix ? suffix : " {n}", pairs));
}

const char *locale_beside(Arena *arena, const char *identifier, const char *text) {
    return text && *text && strcmp(text, identifier) != 0 ? str_format(arena, "%s (%s)", identifier, text) : identifier;
}
