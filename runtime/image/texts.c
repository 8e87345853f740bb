/* Display text: looking it up by key, and the rules by which types, their members and sites get their names. */
#include "runtime/image/loaded.h"

#include <stdarg.h>
#include <stdio.h>

/* A key has at most three of the sources' names in it, and none of those is longer than 4,096 bytes. */
enum { KEY_SIZE = 13000 };

static uint32_t locale_of(const CodexImage *image, const char *language) {
    for (uint32_t i = 0; language && i < image->image.locales.count; i++)
        if (str_is(image->image.locales.items[i].language, language))
            return i;
    return NO_INDEX;
}

const char *codex_text(const CodexImage *image, const char *language, const char *key) {
    uint32_t locale = locale_of(image, language);
    Name found = locale == NO_INDEX ? NULL : intern_find(&image->text_keys, str_from(key));
    uint32_t index = found ? map_get_index(&image->texts, key_of_pair(locale, found->id)) : NO_INDEX;
    return index == NO_INDEX ? NULL : image->image.locales.items[locale].texts.items[index].text.data;
}

const char *codex_text_key(const CodexImage *image, const char *language, size_t index) {
    uint32_t locale = locale_of(image, language);
    const ImageTextList *texts = locale == NO_INDEX ? NULL : &image->image.locales.items[locale].texts;
    return texts && index < texts->count ? texts->items[index].key.data : NULL;
}

static PRINTF_LIKE(3, 4) const char *text_at(const CodexImage *image, const char *language, const char *format, ...) {
    char key[KEY_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    return length >= 0 && length < KEY_SIZE ? codex_text(image, language, key) : NULL;
}

/* Text on its way into the caller's memory. `length` goes on counting once that is full. */
typedef struct TextSink {
    char *out;
    size_t size, length;
} TextSink;

static void sink_add(TextSink *sink, Str text) {
    if (sink->length < sink->size)
        memcpy(sink->out + sink->length, text.data, MIN(text.length, sink->size - sink->length));
    sink->length += text.length;
}

/* Text that does not fit is cut between two characters. */
static size_t sink_finish(TextSink *sink) {
    size_t end = MIN(sink->length, sink->size - 1);
    while (sink->size && end && end < sink->length && (sink->out[end] & 0xC0) == 0x80)
        end--;
    if (sink->size)
        sink->out[end] = '\0';
    return sink->length;
}

static const char *const *pair_at(const char *format, const char *const *pairs) {
    for (; *format == '{' && pairs && *pairs; pairs += 2)
        if (strncmp(format + 1, *pairs, strlen(*pairs)) == 0 && format[1 + strlen(*pairs)] == '}')
            return pairs;
    return NULL;
}

static void sink_fill(TextSink *sink, const char *format, const char *const *pairs) {
    while (*format) {
        const char *const *pair = pair_at(format, pairs);
        sink_add(sink, pair ? str_from(pair[1]) : (Str){format, 1});
        format += pair ? strlen(pair[0]) + 2 : 1;
    }
}

size_t codex_format(const char *format, const char *const *pairs, char *out, size_t size) {
    TextSink sink = {out, size, 0};
    sink_fill(&sink, format, pairs);
    return sink_finish(&sink);
}

static const char *own_name(const CodexImage *image, const char *language, const char *type) {
    return text_at(image, language, "object_texts.%s.display_name", type);
}

static void add_type_name(TextSink *sink, const CodexImage *image, const char *language, const char *type) {
    CodexTypeInfo info;
    codex_type_info(image, type, &info);
    const char *name = type ? own_name(image, language, info.base ? info.base : type) : NULL, *format = NULL;
    if (!name)
        return;
    if (info.base)
        format = text_at(image, language, "object_texts.%s.variation_names.%s", info.base, info.axis);
    if (info.base && !format)
        format = text_at(image, language, "object_texts.default.variation_names.%s", info.axis);
    const char *value = format ? own_name(image, language, info.axis_value) : NULL;
    sink_fill(sink, format ? format : "{base}",
              (const char *const[]){"base", name, "value", value ? value : info.axis_value, NULL});
}

size_t codex_type_name(const CodexImage *image, const char *language, const char *type, char *out, size_t size) {
    TextSink sink = {out, size, 0};
    add_type_name(&sink, image, language, type);
    return sink_finish(&sink);
}

const char *codex_member_text(const CodexImage *image, const char *language, const char *type, const char *key) {
    CodexTypeInfo info;
    codex_type_info(image, type, &info);
    const char *owners[] = {info.base ? info.base : type, info.axis_value, "default"}, *text = NULL;
    for (size_t i = 0; i < COUNT_OF(owners) && !text; i++)
        text = owners[i] ? text_at(image, language, "object_texts.%s.%s", owners[i], key) : NULL;
    return text;
}

size_t codex_site_name(const CodexImage *image, const char *language, const CodexSite *site, char *out, size_t size) {
    TextSink sink = {out, size, 0};
    const char *name = site->variant ? text_at(image, language, "location_texts.%s.variants.%s.display_name",
                                               site->type, site->variant)
                                     : NULL;
    if (!name)
        name = text_at(image, language, "location_texts.%s.display_name", site->type);
    if (name)
        sink_add(&sink, str_from(name));
    else
        add_type_name(&sink, image, language, site->object_type);
    if (sink.length && site->ordinal) {
        const char *suffix = codex_text(image, language, "location_texts.default.ordinal_suffix");
        char number[16];
        (void)snprintf(number, sizeof number, "%u", (unsigned)site->ordinal);
        sink_fill(&sink, suffix ? suffix : " {n}", (const char *const[]){"n", number, NULL});
    }
    return sink_finish(&sink);
}
