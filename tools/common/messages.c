#include "tools/common/messages.h"

#include "platform/system.h"
#include "tools/common/embedded.h"

#include <stdlib.h>

static struct {
    bool decided, by_option, japanese;
    Arena arena;
    const Catalogue *catalogue; /* read when first needed */
} messages;

/* `ja`, `ja_JP.UTF-8` or `ja-JP` for "ja". */
static bool is_language(Str locale, const char *language) {
    return str_starts_with(locale, language) && (locale.length == 2 || strchr("_-.@", locale.data[2]));
}

/* In gettext's order. LANGUAGE lists several, of which the first that we have counts. */
static bool environment_asks_for_japanese(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *list = getenv("LANGUAGE");
    for (Str rest = str_from(list ? list : ""); rest.length;) {
        Str locale = str_cut(&rest, ':');
        if (is_language(locale, "ja") || is_language(locale, "en"))
            return is_language(locale, "ja");
    }
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return is_language(str_from(locale), "ja");
    }
    return is_language(str_from(system_language()), "ja");
}

void messages_prefer(const char *locale) {
    if (!messages.by_option)
        messages.japanese = is_language(str_from(locale), "ja");
    messages.decided = true;
}

void messages_choose(const char *language) {
    messages.japanese = is_language(str_from(language), "ja");
    messages.decided = messages.by_option = true;
}

const Catalogue *messages_for_people(void) {
    if (!(messages.decided ? messages.japanese : environment_asks_for_japanese()))
        return NULL;
    if (!messages.catalogue)
        messages.catalogue = catalogue_read(&messages.arena, str_from((const char *)japanese_messages));
    return messages.catalogue;
}

const Catalogue *messages_for_programs(void) {
    return messages.by_option ? messages_for_people() : NULL;
}

const char *messages_translate(Arena *arena, const char *message) {
    return catalogue_translate(messages_for_people(), arena, message);
}
